import { type Article, type Download, type Origin, type Question, TOP } from '../messages.js';

/** How to get the page's results elsewhere. */
export interface Recipes {
  command: string;
  library: string;
  /** The file that both read, unless the visitor has it already. */
  input?: Download;
}

const literal = (value: unknown): string => JSON.stringify(value);

/** One word of a POSIX shell. */
function word(text: string): string {
  return /^[\w./][\w./-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A title and a stated language change the results, and only a record can carry them. */
function inputFor({ title, text, language }: Article): Download {
  if (title || language) return { name: 'text.json', content: literal({ title, text, language }) };
  return { name: 'text.txt', content: text };
}

function operandsOf({ names, textField }: Origin): string {
  const paths = names.map((name) => word(name.startsWith('-') ? `./${name}` : name));
  return [...paths, ...(textField ? [`--text-field=${word(textField)}`] : [])].join(' ');
}

function program(calls: string, parser: string, { textField }: Origin, body: (parsing: string) => string): string {
  const options = textField ? `{ name, textField: ${literal(textField)} }` : '{ name }';
  return `import { readFileSync } from "node:fs";
import { ${calls} } from "keygist";
import { ${parser} } from "keygist/readers";

${body(`await ${parser}(readFileSync(name), ${options})`)}`;
}

function forCollection(origin: Origin): Recipes {
  const body = (parsing: string): string => `const entries = [];
for (const name of [${origin.names.map(literal).join(', ')}]) {
  entries.push(${parsing});
}
const documents = entries.flat().filter((entry) => !entry.error);
console.log(topics(documents)[0].topics);`;
  return {
    command: `keygist topics ${operandsOf(origin)}`,
    library: program('topics', 'parseDocuments', origin, body),
  };
}

function forText(origin: Origin, { language }: Article, { method, sentences }: Question): Recipes {
  const stated = language ? `, language: ${literal(language)}` : '';
  const body = (parsing: string): string => `const name = ${literal(origin.names[0])};
const document = ${parsing};
console.log(keywords(document, { method: ${literal(method)}, top: ${TOP}${stated} }));
console.log(summarize(document, { sentences: ${sentences}${stated} }));`;
  const command = `keygist keywords ${operandsOf(origin)} --method ${word(method)} --top ${TOP}
keygist summarize ${operandsOf(origin)} --sentences ${sentences}`;
  return { command, library: program('keywords, summarize', 'parseDocument', origin, body) };
}

export function recipesFor(question: Question): Recipes {
  const { source } = question;
  if ('documents' in source) return forCollection(source.origin);
  if (source.origin) return forText(source.origin, source, question);
  const input = inputFor(source);
  return { ...forText({ names: [input.name] }, source, question), input };
}
