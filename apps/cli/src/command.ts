import type { Command as Parser } from 'commander';
import { badUsage, describeError, flagFor, isBadUsage } from './errors.js';
import { type Flag, type Flags, type Values } from './flags.js';

interface Definition<Set extends Flags> {
  /** The forms of the command, after its name. */
  readonly usage: readonly string[];
  readonly about: string;
  readonly flags: Set;
  readonly examples: readonly string[];
  run(values: Values<Set>, operands: string[]): Promise<void>;
}

/** Gives the parser of the command with this name its flags, help and action. */
export type Command = (parser: Parser, name: string) => void;

function addFlag(parser: Parser, flag: string, { placeholder, help, read }: Flag): void {
  if (!placeholder) return void parser.option(flag, help);
  parser.option(`${flag} <${placeholder}>`, help, (typed: string, earlier: unknown) => {
    // The parser would take the next flag for the value.
    if (typed === '' || /^--[a-z]/.test(typed)) throw badUsage(`${flag} needs a value: ${flag} ${placeholder}.`);
    return read(typed, flag, earlier);
  });
}

export function defineCommand<Set extends Flags>({ usage, about, flags, examples, run }: Definition<Set>): Command {
  const nameOf = (option: string): string => (Object.hasOwn(flags, option) ? flagFor(option) : `"${option}"`);
  return (parser, name) => {
    for (const [option, flag] of Object.entries(flags)) addFlag(parser, flagFor(option), flag);
    parser
      .argument('[operands...]')
      .usage(usage.map((form) => `${form} [options]`).join(`\n       keygist ${name} `))
      .description(about)
      .addHelpText('after', `\nExamples:\n${examples.map((example) => `  keygist ${name} ${example}`).join('\n')}`)
      .action(async (operands: string[], values: Values<Set>) => {
        try {
          await run(values, operands);
        } catch (error) {
          throw isBadUsage(error) ? badUsage(describeError(error, nameOf).message) : error;
        }
      });
  };
}
