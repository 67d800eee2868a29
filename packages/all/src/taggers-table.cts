import type { Tagger } from '@keygist/core';

declare const require: <Exports>(name: string) => Exports;

/** A late `require`, so that English never pays for the table. Bundlers follow it too. */
export function loadTaggers(): ReadonlyMap<string, Tagger> {
  return require<{ taggers: ReadonlyMap<string, Tagger> }>('@keygist/taggers/all').taggers;
}
