import { badUsage } from './errors.js';

/** A flag's key is the library's name for the option: `minWords` is typed as `--min-words`. */
export interface Flag<Value = unknown> {
  /** What stands for the value in the help. A switch has none. */
  readonly placeholder?: string;
  readonly help: string;
  /** Turns what was typed into the value. `earlier` is the value so far, if the flag is repeated. */
  read(typed: string, flag: string, earlier: Value | undefined): Value;
}

export type Flags = Readonly<Record<string, Flag>>;

export type Values<Set extends Flags> = { -readonly [Name in keyof Set]?: ReturnType<Set[Name]['read']> };

/** The values that were given for these flags. */
export function valuesFor<Set extends Flags>(flags: Set, values: Values<Set>): Values<Set> {
  const given = Object.entries(values).filter(([name, value]) => Object.hasOwn(flags, name) && value !== undefined);
  return Object.fromEntries(given) as Values<Set>;
}

function refuse(flag: string, expected: string, typed: string): never {
  throw badUsage(`${flag} must be ${expected}, not ${JSON.stringify(typed)}.`);
}

/** A flag that takes one value, and refuses a second where it would otherwise drop the first. */
export function single<Value>(
  placeholder: string,
  help: string,
  convert: (typed: string, flag: string) => Value,
): Flag<Value> {
  return {
    placeholder,
    help,
    read(typed, flag, earlier) {
      const value = convert(typed, flag);
      if (earlier !== undefined && earlier !== value) throw badUsage(`${flag} takes one value, and was given two.`);
      return value;
    },
  };
}

export function toggle(help: string): Flag<boolean> {
  return { help, read: () => true };
}

export function text(placeholder: string, help: string): Flag<string> {
  return single(placeholder, help, (typed) => typed);
}

export function numberOrWord(typed: string): number | string {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(typed) ? Number(typed) : typed;
}

/** Its range is left to the library that takes it. */
export function number(placeholder: string, help: string): Flag<number> {
  return single(placeholder, help, (typed, flag) => {
    const value = numberOrWord(typed);
    return typeof value === 'number' ? value : refuse(flag, 'a number', typed);
  });
}

export function count(help: string): Flag<number> {
  return single('N', help, (typed, flag) =>
    /^0*[1-9]\d*$/.test(typed) ? Number(typed) : refuse(flag, 'a whole number of 1 or more', typed),
  );
}

export function choice<const Choice extends string>(choices: readonly Choice[], help: string): Flag<Choice> {
  return single(
    'NAME',
    `${help}: ${choices.join(', ')}`,
    (typed, flag) => choices.find((name) => name === typed) ?? refuse(flag, `one of ${choices.join(', ')}`, typed),
  );
}

/** Takes values between commas, and can be repeated. */
export function list(placeholder: string, help: string): Flag<string[]> {
  return {
    placeholder: `${placeholder},…`,
    help,
    read(typed, flag, earlier = []) {
      const items = typed.split(',').flatMap((item) => item.trim() || []);
      return items.length > 0 ? [...earlier, ...items] : refuse(flag, 'one or more values between commas', typed);
    },
  };
}

/** Can be repeated, for values that may hold a comma. */
export function repeated(placeholder: string, help: string): Flag<string[]> {
  return { placeholder, help, read: (typed, _, earlier = []) => [...earlier, typed] };
}

/** Takes `NAME=VALUE`, and can be repeated. */
export function assignments(help: string): Flag<Record<string, unknown>> {
  return {
    placeholder: 'NAME=VALUE',
    help,
    read(typed, flag, earlier) {
      const [, name, value] = /^(\w+)=(.*)$/s.exec(typed) ?? refuse(flag, 'NAME=VALUE', typed);
      return { ...earlier, [name]: value === 'true' || value === 'false' ? value === 'true' : numberOrWord(value) };
    },
  };
}
