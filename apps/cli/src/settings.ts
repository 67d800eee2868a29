import { parseModel } from '@keygist/all';
import { readText } from '@keygist/readers';
import { at } from './errors.js';
import { type Values, valuesFor } from './flags.js';
import { readWords } from './input.js';
import { COMMON_FLAGS, type KEYWORD_FLAGS, OWN_FLAGS, type SUMMARY_FLAGS } from './method-flags.js';

type Options = Readonly<Record<string, unknown>>;

/** What the flags ask of the methods, with every file read. It is plain data, so that a worker can be given it. */
export interface Settings {
  readonly language?: string;
  /** Options that every method takes. */
  readonly options: Options;
  /** Options that go only to the methods that have them. */
  readonly own: Options;
}

export type MethodValues = Values<typeof KEYWORD_FLAGS & typeof SUMMARY_FLAGS> & { encoding?: string };

async function readStopwords(values: MethodValues): Promise<object | undefined> {
  const replace = await readWords(values.stopwords, values.encoding);
  const add = await readWords(values.addStopwords, values.encoding);
  const remove = await readWords(values.removeStopwords, values.encoding);
  return (replace ?? add ?? remove) && { replace, add, remove };
}

async function readModel(path: string | undefined): Promise<object | undefined> {
  if (path === undefined) return undefined;
  const text = await readText(path);
  return at(path, () => parseModel(text));
}

export async function readSettings(values: MethodValues): Promise<Settings> {
  const stopwords = await readStopwords(values);
  const model = await readModel(values.model);
  return {
    language: values.language,
    options: { ...valuesFor(COMMON_FLAGS, values), ...(stopwords && { stopwords }) },
    own: { ...values.option, ...valuesFor(OWN_FLAGS, values), ...(model && { model }) },
  };
}
