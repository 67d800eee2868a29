import { decodeEntity, ENTITY } from './entities.js';

/** ASCII but for the ampersand, and common letters that no step below changes. */
const PLAIN =
  /^[ -%'-~\u00c0-\u024f\u0388-\u0481\u05d0-\u05ea\u0621-\u064a\u1ea0-\u1ef9\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3]*$/;
const ENTITIES = new RegExp(ENTITY.source, 'gi');
const LINE_END_HYPHEN = /[-\u2010\u00ad]\s+/g;
// The zero-width joiner and non-joiner are spelling in Persian and the Indic scripts, so they stay there.
const INVISIBLES = /(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}|(?<=\p{sc=Latin})[\u200c\u200d]+/gu;
const LIGATURES_AND_WIDE_FORMS = /[\ufb00-\ufb06\uff01-\uff9f]+/g;

/**
 * A token as its writer meant it: without soft hyphens, ligatures, entities or decomposed accents, and whole again if
 * a line end broke it. `keepHyphen` keeps the hyphen at that break, for a compound such as off-grid.
 */
export function mend(token: string, keepHyphen = false): string {
  if (PLAIN.test(token)) return token;
  return token
    .replace(ENTITIES, decodeEntity)
    .replace(LINE_END_HYPHEN, (hyphen) => (keepHyphen && !hyphen.startsWith('\u00ad') ? '-' : ''))
    .replace(INVISIBLES, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(LIGATURES_AND_WIDE_FORMS, (forms) => forms.normalize('NFKC'))
    .normalize('NFC');
}
