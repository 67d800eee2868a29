import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';

const UNICODE_PROPERTY = /\\p\{/i;

/**
 * V8 checks every regular expression when it reads a file, and looks through all of Unicode for each property in one,
 * which adds milliseconds to each start. So those are made from strings, when the code first reaches them.
 */
export const deferPatterns: Plugin = {
  name: 'defer-patterns',
  renderChunk(code) {
    if (!UNICODE_PROPERTY.test(code)) return null;
    const pieces: string[] = [];
    const names: string[] = [];
    let done = 0;
    new Visitor({
      Literal(node) {
        if (!('regex' in node) || !UNICODE_PROPERTY.test(node.regex.pattern)) return;
        const made = `new RegExp(${JSON.stringify(node.regex.pattern)}, '${node.regex.flags}')`;
        const name = `__pattern${names.length}`;
        names.push(name);
        // One that keeps its place in a text must be new each time, as a literal is.
        pieces.push(
          code.slice(done, node.start),
          /[gy]/.test(node.regex.flags) ? `(${made})` : `(${name} ??= ${made})`,
        );
        done = node.end;
      },
    }).visit(this.parse(code));
    return names.length > 0 ? `${pieces.join('')}${code.slice(done)}\nvar ${names.join()};\n` : null;
  },
};
