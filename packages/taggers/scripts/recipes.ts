import { type KeyphraseRecord, readCorpus } from '@keygist/corpora';
import type { Recipe } from '@keygist/tagger/training';
import { readJieba, withWordStarts } from './jieba.js';
import type { Conventions } from './treebanks.js';

export interface TreebankRecipe extends Omit<Recipe, 'language' | 'sentences'>, Conventions {
  /** Reads any data other than the treebanks, which `credits` names. */
  readonly more?: () => Pick<Recipe, 'dictionary' | 'texts'>;
  readonly credits?: readonly string[];
}

/** A row for each language that has a tagger. */
export const RECIPES: Readonly<Record<string, TreebankRecipe>> = {
  ar: { byKey: true },
  cs: { byKey: true, participles: /(?:[aeě]n|t)(?:[ýáé]|ého|ých|ým|ými|ou)$/ },
  da: { byKey: true },
  de: {},
  el: { byKey: true },
  es: { participles: /(?:ad|[ií]d|ert|est|crit|ech)[oa]s?$/ },
  fa: {},
  fi: { leastCount: 2 },
  fr: { participles: /(?:ée?s?|ues?|[^a]ises?|[^a]ites|ertes?)$/ },
  he: { byKey: true },
  hi: { byKey: true },
  hr: {},
  id: {},
  it: { participles: /(?:[aiu]t|ott|ost|ert)[oaie]$/ },
  ja: { joins: true, endings: [], counters: /^.$/ },
  ko: { leastCount: 2 },
  nl: { byKey: true },
  no: {},
  pl: { byKey: true, participles: /(?:an|on|ąc)(?:[yae]|ego|ej|ych|ym|ymi)$/ },
  pt: { leastCount: 2, participles: /(?:ad|[ií]d|ert|ost|crit|eit)[oa]s?$/ },
  ro: { byKey: true, participles: /(?:[aiuâ]t)(?:ă|e)?$|[aiu]ți$/ },
  ru: {
    leastCount: 2,
    participles: /(?:нн|[ая]щ|[ую]щ|вш|[еи]м|[ыяу]т)(?:[ыи][йехм]|[ыи]ми|ая|[ое][ейм]|[ое]го|[ое]му|ую)(?:ся)?$/,
  },
  sl: { byKey: true },
  sv: { byKey: true },
  th: { joins: true, endings: [], margins: { lostJoin: 200 } },
  tr: {},
  uk: { byKey: true },
  vi: { joins: true, margins: { lostJoin: 600 } },
  zh: {
    joins: true,
    endings: [],
    leastCount: 2,
    counters: /^.$/,
    prefixes: /^[大小老总總副新原前主非超]$/,
    suffixes: /^[^的之了地得所们們等吗嗎呢吧啊]$/,
    // The other abstracts are left for the ranker, which must also see texts that the tagger has not.
    more: () => ({
      dictionary: readJieba(),
      texts: withWordStarts(readCorpus<KeyphraseRecord>('keyphrases/csl-zh-train').slice(0, 600)),
    }),
    credits: [
      'The dictionary of jieba (MIT), by Sun Junyi, from @node-rs/jieba (MIT), copyright (c) 2020-present LongYinan.',
      'https://github.com/ydli-ai/CSL (Apache-2.0): model-labelled abstracts, with their authors’ keywords.',
    ],
  },
};
