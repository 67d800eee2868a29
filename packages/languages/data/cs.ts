import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Czech',
  endings: 'a á e é ě i í o u ů y ý ou em ém ím ým ům ám ech ách ích ých ami emi ými ími ovi ové ého ému ího ímu',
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
