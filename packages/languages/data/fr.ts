import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'French',
  stemmer: '@orama/stemmers/french',
  endings: 's aux:al au:al aus:al eux:eu oux:ou travail:traval',
  remove: `avions bas basee bat beau bon cher chers chère chères chiche comparable comparables debout directe dos
    droite début essai exterieur façon force gens haut laisser maximale minimale mince mine mot multiple multiples
    naturel naturelle naturelles necessaire nommés nouveau nouveaux ouvert ouverte ouverts pan parle parlent parler
    parole parseme passé personnes pièce plein possessif possessifs prealable premier première probante procedant
    proche pur pure quanta quant-à-soi rare rares relative remarquable restrictif retour sent specifique specifiques
    speculatif stop subtiles sujet superpose tardive tente unique uniques valeur vif vifs vive vives voie état étée
    étées étés anterieur anterieure anterieures particulier particulière`,
  add: `c'est d'un d'une lorsqu puisqu quoiqu quelqu presque déjà jamais également auprès autour faire ferait fera
    faut fallait devait devraient devront dû pourra pourront pourraient pouvaient allait or ensuite pourtant mieux
    hier demain quasi davantage aucunes quelques-uns quelques-unes est-ce peut-être c'est-à-dire ci-dessus ci-dessous
    au-delà au-dessus vis-à-vis grâce actuellement récemment finalement généralement principalement simplement
    vraiment totalement dernière derniers dernières oui a-t-il a-t-elle est-il est-elle ont-ils sont-ils faut-il mme
    mlle mm`,
  elisions: 'c d j l m n qu s t jusqu lorsqu puisqu quoiqu',
  abbreviations: 'mm mme mmes mlle mlles dr pr me mgr st ste cf p.ex env fig vol pp chap éd av bd boul',
  closingAbbreviations: 'etc cie inc al janv févr avr juil juill sept oct nov déc no tél apr j.-c ex',
} satisfies Recipe;
