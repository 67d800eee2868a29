import { asksForHelp, type Command, type Context } from './command.js';
import { badUsage } from './errors.js';
import { print } from './terminal.js';

interface Entry {
  readonly name: string;
  readonly summary: string;
  load(): Promise<{ command: Command }>;
}

const COMMANDS: readonly Entry[] = [
  { name: 'keywords', summary: "list each document's keywords", load: () => import('./commands/keywords.js') },
  { name: 'summarize', summary: "pick each document's key sentences", load: () => import('./commands/summarize.js') },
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

async function overview(commands: readonly Entry[]): Promise<string> {
  return (await import('./help.js')).overview(commands);
}

/** Runs the command that the arguments start with. Only that command's code is loaded. */
export async function dispatch(args: string[], context: Context): Promise<void> {
  const [first, ...rest] = args;
  if (first === 'help') return dispatch([...rest, '--help'], context);
  if (['--version', '-v', '-V'].includes(first)) return print(`${(await import('./version.cjs')).default.version}\n`);

  const command = COMMANDS.find(({ name }) => name.split(' ').every((word, at) => word === args[at]));
  if (command) return (await command.load()).command(command.name, args.slice(command.name.split(' ').length), context);

  const family = COMMANDS.filter(({ name }) => name.startsWith(`${first} `));
  const choices = family.length > 0 ? family : COMMANDS;
  if (asksForHelp(family.length > 0 ? rest : [first])) return print(await overview(choices));
  if (args.length === 0) {
    process.stderr.write(await overview(choices));
    process.exitCode = 2;
    return;
  }
  const typed = JSON.stringify(args.slice(0, family.length > 0 ? 2 : 1).join(' '));
  throw badUsage(`There is no command ${typed}. Start with one of: ${choices.map(({ name }) => name).join(', ')}.`);
}
