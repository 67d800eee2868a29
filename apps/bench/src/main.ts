import { parseArgs } from 'node:util';
import { extractors, summaryMethods } from '@keygist/all';
import { rewriteBlock } from '../../../scripts/tables.js';
import { describeMachine } from './machine.js';
import type { Section } from './section.js';
import { collections } from './sections/collections.js';
import { folders } from './sections/folders.js';
import { genres, languages } from './sections/genres.js';
import { growth } from './sections/growth.js';
import { jobs } from './sections/jobs.js';
import { memory } from './sections/memory.js';
import { cli, library } from './sections/methods.js';
import { readers } from './sections/readers.js';
import { rouge } from './sections/rouge.js';
import { startup } from './sections/startup.js';
import { tagger } from './sections/tagger.js';
import { whole } from './sections/whole.js';
import { RIVALRIES } from './targets.js';
import { Verdicts } from './verdicts.js';

const PAGE = 'docs/performance.md';

// Start-up goes first, because a parent that holds the data is slower to spawn, which would flatter that ratio.
const SECTIONS: Record<string, Section> = {
  startup,
  whole,
  library,
  cli,
  folders,
  languages,
  genres,
  collections,
  tagger,
  rouge,
  readers,
  jobs,
  growth,
  memory,
};

const METHODS = [
  ...[...extractors.keys()].map((name) => `keywords ${name}`),
  ...summaryMethods.map((name) => `summarize ${name}`),
];

function refuse(reason: string): never {
  console.error(`${reason}\nUsage: npm run bench -- [SECTION…] [--method NAME]…`);
  console.error(`Sections: ${Object.keys(SECTIONS).join(', ')}\nMethods: ${METHODS.join(', ')}`);
  process.exit(2);
}

/** `rake` names that method in both jobs, `keywords` a whole job, and `keywords rake` one method. */
function methodsNamed(name: string): string[] {
  const named = METHODS.filter((method) => method === name || method.split(' ').includes(name));
  return named.length > 0 ? named : refuse(`There is no method ${name}.`);
}

function readArguments(): { sections: string[]; methods?: string[] } {
  try {
    const options = { method: { type: 'string', multiple: true } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
    if (unknown) refuse(`There is no section ${unknown}.`);
    return { sections: positionals, methods: values.method && [...new Set(values.method.flatMap(methodsNamed))] };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { sections, methods } = readArguments();
const chosen = sections.length === 0 && methods ? ['library'] : sections;
// The page's tables have a row for each rivalry.
const publishes = RIVALRIES.every(({ ours }) => methods?.includes(ours) ?? true);
const verdicts = new Verdicts();

for (const [name, section] of Object.entries(SECTIONS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(`## ${name}\n`);
  const start = performance.now();
  const publish = (markdown: string): void => rewriteBlock(PAGE, name, markdown);
  const block = await section({ methods: methods ?? METHODS, verdicts, publish: publishes ? publish : () => {} });
  console.log(`${block}\n\nMeasured in ${Math.round((performance.now() - start) / 1000)} s.\n`);
}
if (publishes) rewriteBlock(PAGE, 'machine', describeMachine());

if (verdicts.misses.length > 0) {
  console.error(['Missed:', ...verdicts.misses].join('\n- '));
  process.exitCode = 1;
}
