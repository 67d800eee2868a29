export const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,9});/iy;

const NAMED = new Map(
  Object.entries({
    amp: '&',
    apos: "'",
    rsquo: '’',
    nbsp: ' ',
    ensp: ' ',
    emsp: ' ',
    thinsp: ' ',
    shy: '\u00ad',
    szlig: 'ß',
    aelig: 'æ',
    oelig: 'œ',
    oslash: 'ø',
  }),
);

const ACCENTS = new Map(
  Object.entries({ grave: 0x300, acute: 0x301, circ: 0x302, tilde: 0x303, uml: 0x308, ring: 0x30a, cedil: 0x327 }),
);

/**
 * The character of an HTML entity that can be part of a word or a space; any other named entity reads as a symbol.
 * A full entity table would weigh more than a whole extractor's bundle.
 */
export function decodeEntity(entity: string): string {
  const name = entity.slice(1, -1);
  if (name.startsWith('#')) return String.fromCodePoint(Math.min(Number(`0${name.slice(1)}`), 0x10ffff));
  const accent = ACCENTS.get(name.slice(1));
  return accent ? name[0] + String.fromCharCode(accent) : (NAMED.get(name) ?? '¤');
}
