import { analyze, extractors, keywords, type RankerModel, summarize, summaryMethods } from '@keygist/all';
import type { Document, Extractor } from '@keygist/core';
import type { InputDocument } from '@keygist/readers';
import type { Layout } from '@keygist/render';
import { badUsage } from './errors.js';
import { KEYWORD_METHODS } from './method-flags.js';
import type { Settings } from './settings.js';

/** The method that `--extractors` and `--explain` are about. */
export const ENSEMBLE = 'ensemble';

/** What `keywords()` or `summarize()` is called with. */
export interface MethodOptions {
  readonly method: string | Extractor;
  readonly [option: string]: unknown;
}

const SUBJECTS = {
  keywords: { names: KEYWORD_METHODS, apply: keywords },
  sentences: { names: summaryMethods, apply: summarize },
};

/** The method for a user who names none. */
export function defaultMethod(subject: Layout['subject'], { members }: Settings): string {
  return members ? ENSEMBLE : SUBJECTS[subject].names[0];
}

/** Reads a document once, in the language of the flag, or else of the record, or else the one detected. */
export function read({ title, text, language }: Omit<InputDocument, 'id' | 'place'>, settings: Settings): Document {
  const model = settings.own.model as RankerModel | undefined;
  return analyze({ title, text }, { language: settings.language ?? language, model });
}

async function loadOutside(name: string, known: readonly string[]): Promise<Extractor> {
  return (await import('./outside.js')).loadExtractor(name, known);
}

/** Gives each method the options that it has. Throws for an option that none has, or a value that one refuses. */
export async function prepareMethods(
  subject: Layout['subject'],
  chosen: readonly string[],
  settings: Settings,
): Promise<MethodOptions[]> {
  const { names, apply } = SUBJECTS[subject];
  const unused = new Set([...Object.keys(settings.own), ...(settings.members ? ['extractors'] : [])]);

  function ownOptions(extractor: Extractor | undefined): object {
    const own = Object.entries(settings.own).filter(([option]) => Object.hasOwn(extractor?.options ?? {}, option));
    for (const [option] of own) unused.delete(option);
    return Object.fromEntries(own);
  }

  async function membersOption(extractor: Extractor | undefined): Promise<object> {
    const usual = (extractor?.options as { extractors?: Extractor[] } | undefined)?.extractors;
    if (!usual) return {};
    unused.delete('extractors');
    const named = settings.members?.map((name) => extractors.get(name) ?? loadOutside(name, KEYWORD_METHODS));
    return { extractors: (await Promise.all(named ?? usual)).map((member) => member.with(ownOptions(member))) };
  }

  const prepared: MethodOptions[] = [];
  for (const name of chosen) {
    const method = names.includes(name) ? name : await loadOutside(name, names);
    const extractor = typeof method === 'string' ? extractors.get(method) : method;
    prepared.push({ ...settings.common, ...ownOptions(extractor), ...(await membersOption(extractor)), method });
  }
  for (const option of unused) {
    throw badUsage(
      `The option "${option}" does not apply to ${chosen.join(' or ')}. Drop it, or choose another --method.`,
    );
  }
  // The library checks options as it runs, so a trial finds a bad one before any input is read.
  for (const options of prepared) apply('trial', { ...options, language: settings.language });
  return prepared;
}
