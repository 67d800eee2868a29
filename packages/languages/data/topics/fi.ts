import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `maanantai tiistai keskiviikko torstai perjantai lauantai sunnuntai tammikuu helmikuu maaliskuu
    huhtikuu toukokuu kesäkuu heinäkuu elokuu syyskuu lokakuu marraskuu joulukuu päivä viikko
    kuukausi vuosi vuoden vuonna vuotta tunti prosentti asia juttu tapa kerta esimerkki osa aika
    määrä loppu tilanne syy tavoite`,
} satisfies Partial<Recipe>;
