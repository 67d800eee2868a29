import { KeygistError, optionError } from './errors.js';

/** What an option accepts. `expects` completes the sentence "It must be …". */
export interface Rule {
  readonly expects: string;
  accepts(value: unknown): boolean;
}

export type Rules = Readonly<Record<string, Rule>>;

export function wholeNumber(least: number, most = Infinity): Rule {
  return {
    expects: most === Infinity ? `a whole number of ${least} or more` : `a whole number from ${least} to ${most}`,
    accepts: (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
  };
}

export function numberBetween(least: number, most: number): Rule {
  return {
    expects: `a number from ${least} to ${most}`,
    accepts: (value) => typeof value === 'number' && value >= least && value <= most,
  };
}

export function oneOf(...choices: readonly (string | boolean)[]): Rule {
  return { expects: `one of ${choices.join(', ')}`, accepts: (value) => choices.includes(value as string) };
}

/** Accepts an object whose `method` is a function. */
export function objectWith(method: string, expects: string): Rule {
  return { expects, accepts: (value) => typeof (value as Record<string, unknown> | null)?.[method] === 'function' };
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return 'this array';
  return typeof value === 'function' || (typeof value === 'object' && value) ? `this ${typeof value}` : String(value);
}

export function checkOptionsObject(owner: string, options: unknown): asserts options is object {
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) return;
  throw new KeygistError('INVALID_OPTION', `The options of ${owner} must be an object, not ${describe(options)}.`);
}

/** Throws for an option that `owner` does not have, or a value that its rule refuses. `undefined` means not given. */
export function checkOptions(owner: string, options: unknown, rules: Rules): void {
  checkOptionsObject(owner, options);
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules);
      throw optionError(
        name,
        (nameOf) => `${owner} has no option ${nameOf(name)}. Its options are ${known.map(nameOf).join(', ')}.`,
      );
    }
    if (!rules[name].accepts(value)) {
      throw optionError(
        name,
        (nameOf) => `The option ${nameOf(name)} must be ${rules[name].expects}, not ${describe(value)}.`,
      );
    }
  }
}

/** `defaults`, overridden by those of `options` that are given. Copies by key, which V8 does far faster than a spread. */
export function mergeOptions<Options extends object>(defaults: Options, options: Partial<Options>): Options {
  const merged = {} as Options;
  for (const name in defaults) merged[name] = defaults[name];
  for (const name in options) if (options[name] !== undefined) merged[name] = options[name];
  return merged;
}
