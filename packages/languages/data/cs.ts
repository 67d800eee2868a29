import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Czech',
  lemmaEndings: 'a o e ě í ý y',
  alternations: 'ek:k ec:c eb:b en:n ň:n ť:t ď:d ům:om ůl:ol ůz:oz ůj:oj',
  remove: `clanek clanku clanky článek článku články design email strana tema téma tipy zpravy zprávy nove novy nové
    nový dobrý večer chut' chuti napiste napište cz byt`,
  add: `bych bychom byste bývá měl měla měli mělo měly mohla mohli mohlo mohly lze kterého kterém kterému kterým
    kterých kterými jejichž jejího jejím níž němž něj něho nimž těchto těmto těch svého svém svou svoji všech všem
    všechny každá každé jiný jiná jiných dalších některé některých několik jaký jaká jaké takový takové neboť avšak
    totiž zatím nyní včera velmi například zejména přitom přesto kolem okolo včetně díky vůči oproti méně zase opět
    teď`,
  abbreviations: 'dr prof doc ing mgr bc mudr judr phdr rndr sv např tzv tj tzn mj resp popř cca str obr tab ul',
  closingAbbreviations: 'atd apod aj tis mil mld odst tel',
  ordinalStops: true,
} satisfies Recipe;
