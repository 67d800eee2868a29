import { KeygistError } from '@keygist/core';
import { Command as Parser, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import type { Command } from './command.js';
import * as keywords from './commands/keywords.js';
import * as summarize from './commands/summarize.js';
import { print, tell } from './terminal.js';

interface Entry {
  readonly name: string;
  readonly summary: string;
  /** Only the two usual commands are in the bundle's first file. */
  load(): { command: Command } | Promise<{ command: Command }>;
}

const COMMANDS: readonly Entry[] = [
  { name: 'keywords', summary: "list each document's keywords", load: () => keywords },
  { name: 'summarize', summary: "pick each document's key sentences", load: () => summarize },
  { name: 'topics', summary: 'say what the documents are about', load: () => import('./commands/topics.js') },
  { name: 'count', summary: 'save counts to weigh later documents against', load: () => import('./commands/count.js') },
  { name: 'merge', summary: 'add up saved counts', load: () => import('./commands/merge.js') },
  { name: 'rouge', summary: 'score summaries against references', load: () => import('./commands/rouge.js') },
  {
    name: 'eval keywords',
    summary: 'compare keyword methods on labelled documents',
    load: () => import('./commands/eval-keywords.js'),
  },
  {
    name: 'eval summaries',
    summary: 'compare summary methods on labelled documents',
    load: () => import('./commands/eval-summaries.js'),
  },
  {
    name: 'train keywords',
    summary: 'fit a keyword model to labelled documents',
    load: () => import('./commands/train-keywords.js'),
  },
];

/** The first words that several commands may share. */
const FAMILIES = {
  eval: 'compare methods on labelled documents: eval keywords, eval summaries',
  train: 'fit a model to labelled documents: train keywords',
};

function parserFor(program: Parser, name: string): Parser {
  const [first, second] = name.split(' ');
  if (!second) return program.command(first);
  const known = program.commands.find((family) => family.name() === first);
  return (known ?? program.command(first).description(FAMILIES[first as keyof typeof FAMILIES])).command(second);
}

/** npm only warns of `engines`, and an older Node would fail midway, on some missing function. */
function checkNode(): void {
  const least = manifest.engines.node.replace('>=', '');
  if (parseInt(process.versions.node) < parseInt(least)) {
    throw new KeygistError('OLD_NODE', `this is Node ${process.versions.node}; install Node ${least} or later`);
  }
}

/** Runs the command that the arguments start with. */
export async function dispatch(args: string[]): Promise<void> {
  checkNode();
  if (args[0] === 'help') return dispatch([...args.slice(1), '--help']);
  let answer = '';
  const program = new Parser('keygist')
    .description('Keyphrases and extractive summaries from your documents.')
    .version(manifest.version, '-v, --version', 'show the version')
    .helpOption('-h, --help', "show this help, or after a command that command's")
    .helpCommand(false)
    .addHelpText('after', '\nThe exit status is 0 for success, 1 for bad input and 2 for bad usage.')
    .enablePositionalOptions()
    .configureOutput({
      writeOut: (text) => (answer += text),
      outputError: (text) => tell(text.slice('error: '.length).trim()),
    })
    .exitOverride();
  for (const { name, summary, load } of COMMANDS) {
    const parser = parserFor(program, name).summary(summary);
    if (name.split(' ').every((word, at) => word === args[at])) (await load()).command(parser, name);
  }
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) await print(answer);
    else process.exitCode = 2;
  }
}
