import { parseArgs } from 'node:util';
import { badUsage } from './errors.js';
import { flagFor, type Flags, type Values } from './flags.js';

/** Reads a command's arguments. The parser runs leniently, because its own errors take several lines. */
export function parse<Set extends Flags>(
  command: string,
  flags: Set,
  args: string[],
): { values: Values<Set>; operands: string[] } {
  const keys = new Map(Object.keys(flags).map((key) => [flagFor(key), key]));
  const options = Object.fromEntries(
    [...keys].map(([flag, key]) => [flag.slice(2), { type: flags[key].placeholder ? 'string' : 'boolean' } as const]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const values: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName: flag, value = '', inlineValue } = token;
    const key = keys.get(flag);
    if (key === undefined) throw badUsage(`${command} has no option ${flag}. See keygist ${command} --help.`);
    const { placeholder } = flags[key];
    if (!placeholder && inlineValue) throw badUsage(`${flag} takes no value.`);
    if (placeholder && (value === '' || (!inlineValue && value.startsWith('--')))) {
      throw badUsage(`${flag} needs a value: ${flag} ${placeholder}.`);
    }
    values[key] = flags[key].read(value, flag, values[key]);
  }
  return { values: values as Values<Set>, operands: positionals };
}

/** A library's message about its options, with each one's name as it is typed. A quoted value stays as it is. */
export function withFlagNames(message: string, flags: Flags): string {
  const names = /(?<!not |no \w+ )(?:[Tt]he options? )?"(\w+)"|^(\w+)(?= must )|(?<!")\b([a-z]+[A-Z]\w*)/g;
  return message.replace(names, (whole, quoted?: string, subject?: string, camelCase?: string) => {
    const option = quoted ?? subject ?? camelCase ?? '';
    return Object.hasOwn(flags, option) ? flagFor(option) : whole;
  });
}
