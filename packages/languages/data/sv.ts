import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Swedish',
  stemmer: '@orama/stemmers/swedish',
  lemmaEndings: 'a e',
  alternations: 'el:l er:r',
  remove: `beslut beslutat beslutit dag dagar dagarna dagen del delen enkel enkelt enkla fin god goda godare godast
    gott hög höger högre liten lilla likställd likställda långsam långsammare långsammast lätt lättare lättast nummer
    små stor stora stort större störst viktig viktigare viktigast viktigt vänster vänstra`,
  add: `samt både dels kring hos trots medan endast nästan ganska ändå därmed däremot dessutom exempelvis bör borde
    varandra vissa egen eget egna hela cirka`,
  abbreviations: 'dr prof t.ex bl.a dvs d.v.s s.k ca jfr resp fr.o.m t.o.m p.g.a pga kl fig',
  closingAbbreviations: 'osv o.s.v m.m m.fl etc nr jan feb apr aug sept okt nov dec',
} satisfies Recipe;
