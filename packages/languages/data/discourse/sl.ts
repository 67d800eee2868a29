import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'on ona ono oni njegov njegova njen njena njihov njihova to ta ti te tega tak takšen takšna tam',
  connectives: 'ampak toda vendar a in ali zato torej tudi nato potem kljub_temu poleg_tega na_primer',
  demonstratives: 'ta tega teh tem',
  negations: 'ne ni niso nisem nismo nima nimajo nikoli nič nihče nikjer noben nobena niti brez',
  contrasts: 'pred po nad pod več manj vsi nekateri samo le vedno proti za če lahko mora on ona dva tri',
  falsePointers: /^ta (?:članek|prispevek|raziskava|knjiga|teden|mesec)/,
  courtesies: /^(?:živjo|pozdravljen|dober dan|dobro jutro|spoštovan|nasvidenje)|\bhvala\b/,
} satisfies Partial<Recipe>;
