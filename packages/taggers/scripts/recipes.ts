import type { Recipe } from '@keygist/tagger/training';

export interface TreebankRecipe extends Omit<Recipe, 'language' | 'sentences' | 'texts'> {
  /** The forms of those verbs that are participles, which the treebanks' universal tags do not tell. */
  readonly participles?: RegExp;
}

/** A row for each language that has a tagger. */
export const RECIPES: Readonly<Record<string, TreebankRecipe>> = {
  ar: {},
  cs: { participles: /(?:[aeě]n|t)(?:[ýáé]|ého|ých|ým|ými|ou)$/ },
  da: {},
  de: {},
  el: {},
  es: { participles: /(?:ad|[ií]d|ert|est|crit|ech)[oa]s?$/ },
  fa: {},
  fi: { leastCount: 2 },
  fr: { participles: /(?:ée?s?|ues?|[^a]ises?|[^a]ites|ertes?)$/ },
  he: {},
  hi: {},
  hr: {},
  id: {},
  it: { participles: /(?:[aiu]t|ott|ost|ert)[oaie]$/ },
  ja: { joins: true },
  ko: { leastCount: 2 },
  nl: {},
  no: {},
  pl: { participles: /(?:an|on|ąc)(?:[yae]|ego|ej|ych|ym|ymi)$/ },
  pt: { participles: /(?:ad|[ií]d|ert|ost|crit|eit)[oa]s?$/ },
  ro: { participles: /(?:[aiuâ]t)(?:ă|e)?$|[aiu]ți$/ },
  ru: { participles: /(?:нн|[ая]щ|[ую]щ|вш|[еи]м|[ыяу]т)(?:[ыи][йехм]|[ыи]ми|ая|[ое][ейм]|[ое]го|[ое]му|ую)(?:ся)?$/ },
  sl: {},
  sv: {},
  th: { joins: true },
  tr: {},
  uk: {},
  vi: { joins: true },
  zh: { joins: true },
};
