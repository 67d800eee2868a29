import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: `er sie ihm ihn ihnen sein seine seinen seinem seiner ihr ihre ihren ihrem ihrer dies diese dieser
    dieses diesen diesem jene solche dort dabei dafür damit dazu davon darin daran darauf dadurch das_ist das_war
    letztere`,
  connectives: `aber doch jedoch und oder denn also daher deshalb deswegen darum außerdem zudem dennoch trotzdem
    allerdings dann danach somit auch hingegen stattdessen zum_beispiel darüber_hinaus`,
  demonstratives: 'dies diese dieser dieses diesen diesem',
  negations: `nicht nichts nie niemals niemand nirgends kein keine keinen keinem keiner keines ohne weder kaum nein`,
  contrasts: `vor nach über unter mehr weniger alle einige nur immer gegen für wenn kann muss soll darf er sie zwei
    drei vier fünf`,
  falsePointers: /^dies(?:e[mnrs]?) (?:arbeit|artikel|beitrag|studie|buch|bericht|jahr|woche|monat)/,
  courtesies:
    /^(?:hallo|guten (?:morgen|tag|abend)|liebe[r]? |sehr geehrte|tschüss|auf wiedersehen)|\b(?:vielen dank|danke)\b/,
} satisfies Partial<Recipe>;
