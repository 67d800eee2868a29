import { parseModel } from '@keygist/all';
import { readText } from '@keygist/readers';
import { at } from './errors.js';
import type { Values } from './flags.js';
import { readWords } from './input.js';
import type { KEYWORD_FLAGS, SUMMARY_FLAGS } from './method-flags.js';

type Options = Readonly<Record<string, unknown>>;

/** What the flags ask of the methods, with every file read. It is plain data, so that a worker can be given it. */
export interface Settings {
  readonly language?: string;
  /** Options that every method takes. */
  readonly common: Options;
  /** Options that go only to the methods that have them. */
  readonly own: Options;
  /** The names of the ensemble's members. */
  readonly members?: readonly string[];
}

export type MethodValues = Values<typeof KEYWORD_FLAGS & typeof SUMMARY_FLAGS> & { encoding?: string };

function given(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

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
  const { top, threshold, minWords, maxWords, exclude, sentences, words, ratio, focus, diversity, tagger } = values;
  const { window, selection, weighting } = values;
  const common = { top, threshold, minWords, maxWords, exclude, sentences, words, ratio, focus, diversity, tagger };
  return {
    language: values.language,
    common: given({ ...common, stopwords: await readStopwords(values) }),
    own: { ...values.option, ...given({ window, selection, weighting, model: await readModel(values.model) }) },
    members: values.extractors,
  };
}
