import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `montag dienstag mittwoch donnerstag freitag samstag sonntag januar februar märz april mai juni juli
    august september oktober november dezember tag woche monat jahr uhr prozent ding sache art weise
    teil mal beispiel ende anfang leute angabe fall grund frage zahl schnitt rahmen`,
} satisfies Partial<Recipe>;
