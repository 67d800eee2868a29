import { badUsage, isBadUsage } from './errors.js';
import type { Flags, Values } from './flags.js';
import { parse, withFlagNames } from './parse.js';
import { print } from './terminal.js';

export interface Context {
  /** The module that worker threads run. */
  readonly worker: URL;
}

export interface Manual {
  /** The forms of the command, after its name. */
  readonly usage: readonly string[];
  readonly about: string;
  readonly flags: Flags;
  readonly examples: readonly string[];
}

interface Definition<Set extends Flags> extends Manual {
  readonly flags: Set;
  run(values: Values<Set>, operands: string[], context: Context): Promise<void>;
}

export type Command = (name: string, args: string[], context: Context) => Promise<void>;

export function asksForHelp(args: readonly string[]): boolean {
  return args.find((arg) => ['--help', '-h', '--'].includes(arg))?.includes('h') ?? false;
}

export function defineCommand<Set extends Flags>(definition: Definition<Set>): Command {
  return async (name, args, context) => {
    if (asksForHelp(args)) return print((await import('./help.js')).commandHelp(name, definition));
    const { values, operands } = parse(name, definition.flags, args);
    try {
      await definition.run(values, operands, context);
    } catch (error) {
      throw isBadUsage(error) ? badUsage(withFlagNames(error.message, definition.flags)) : error;
    }
  };
}
