import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: `hän he hänen heidän häntä hänellä se ne sen niiden sitä niitä siinä siitä tämä nämä tämän näiden
    tätä tällainen siellä`,
  connectives: 'mutta ja tai kuitenkin siksi lisäksi myös sitten silti toisaalta siis esimerkiksi sen_sijaan',
  demonstratives: 'tämä nämä tämän näiden tätä näitä',
  negations: 'ei en et emme ette eivät eikä ettei älä älkää ilman koskaan mikään kukaan tuskin',
  contrasts: 'ennen jälkeen yli alle enemmän vähemmän kaikki vain aina vastaan jos voi täytyy kaksi kolme',
  falsePointers: /^täm[äa]n? (?:artikkeli|tutkimu|työ|kirja|vuo|viik)/,
  courtesies: /^(?:hei|moi|terve|hyvää (?:huomenta|päivää|iltaa))[ ,!.]|kiito(?:s|ksia)/,
} satisfies Partial<Recipe>;
