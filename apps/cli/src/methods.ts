import { analyze, keywords, type RankerModel, summarize, summaryMethods } from '@keygist/all';
import { extractorFor, summaryExtractor, takesOption } from '@keygist/all/internal';
import type { Document, Extractor } from '@keygist/core';
import { optionError } from '@keygist/core/internal';
import type { InputDocument } from '@keygist/readers';
import type { Layout } from '@keygist/render';
import { KEYWORD_METHODS } from './method-flags.js';
import type { Settings } from './settings.js';

/** The method that `--extractors` and `--explain` are about. */
export const ENSEMBLE = 'ensemble';

/** What `keywords()` or `summarize()` is called with. It comes from the user, so the library checks it as it runs. */
export type MethodOptions = Readonly<Record<string, unknown>>;

interface Subject {
  readonly names: readonly string[];
  extractorOf(method: string | Extractor): Extractor | undefined;
  apply(text: string, options: MethodOptions): unknown;
}

const SUBJECTS: Record<Layout['subject'], Subject> = {
  keywords: { names: KEYWORD_METHODS, extractorOf: extractorFor, apply: keywords },
  sentences: { names: summaryMethods, extractorOf: summaryExtractor, apply: summarize },
};

/** The method for a user who names none. */
export function defaultMethod(subject: Layout['subject'], { own }: Settings): string {
  return own.extractors ? ENSEMBLE : SUBJECTS[subject].names[0];
}

/** Whether a method or a member is the user's own, and so may do anything. */
export function usesOutside(subject: Layout['subject'], method: string, { own }: Settings): boolean {
  const known: readonly unknown[] = SUBJECTS[subject].names;
  return [method, own.extractors ?? []].flat().some((name) => !known.includes(name));
}

/** Reads a document once, in the language of the flag, or else of the record, or else the one detected. */
export function read({ title, text, language }: Omit<InputDocument, 'id' | 'place'>, settings: Settings): Document {
  const model = settings.own.model as RankerModel | undefined;
  return analyze({ title, text }, { language: settings.language ?? language, model });
}

/** A name that the library knows, or else the extractor in that file or package. */
async function load(name: string, known: readonly string[]): Promise<string | Extractor> {
  return known.includes(name) ? name : (await import('./outside.js')).loadExtractor(name, known);
}

/** The options for each method. Throws for an option that none has, or a value that one refuses. */
export async function prepareMethods(
  subject: Layout['subject'],
  chosen: readonly string[],
  { language, options, own }: Settings,
): Promise<MethodOptions[]> {
  const { names, extractorOf, apply } = SUBJECTS[subject];
  const given = { ...own };
  if (Array.isArray(own.extractors)) {
    given.extractors = await Promise.all(own.extractors.map((name: string) => load(name, KEYWORD_METHODS)));
  }
  const prepared: MethodOptions[] = [];
  for (const name of chosen) {
    const method = await load(name, names);
    const extractor = extractorOf(method);
    const taken = Object.entries(given).filter(([option]) => extractor && takesOption(extractor, option, given));
    prepared.push({ ...options, ...Object.fromEntries(taken), method });
  }
  const unused = Object.keys(own).find((option) => !prepared.some((one) => Object.hasOwn(one, option)));
  if (unused) {
    const remedy = `does not apply to ${chosen.join(' or ')}. Drop it, or choose another --method.`;
    throw optionError(unused, (nameOf) => `The option ${nameOf(unused)} ${remedy}`);
  }
  // The library checks options as it runs, so a trial finds a bad one before any input is read.
  for (const one of prepared) apply('trial', { ...one, language });
  return prepared;
}
