import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: `él ella ellos ellas su sus esto eso ello este esta estos estas ese esa esos esas aquel aquella éste
    ésta dicho dicha dichos dichas tal tales allí`,
  connectives: `pero y o sin_embargo no_obstante además también entonces luego después así así_que por_eso por_ello
    por_tanto por_lo_tanto en_cambio por_ejemplo asimismo de_hecho aun_así`,
  demonstratives: 'esto eso ello estos estas ese esa esos esas',
  negations: 'no nunca jamás nada nadie ningún ninguno ninguna ni sin tampoco apenas',
  contrasts: `antes después sobre bajo más menos todos algunos solo sólo siempre contra si puede debe él ella dos
    tres cuatro cinco`,
  falsePointers:
    /^est[ea] (?:artículo|trabajo|estudio|informe|libro|tesis|año|semana|mes|mañana|lunes|martes|miércoles|jueves|viernes|sábado|domingo)/,
  courtesies:
    /^¡?(?:hola|buenos días|buenas (?:tardes|noches)|estimad[oa]|adiós|hasta luego)|\bgracias(?! al? )|\bagradec(?:emos|er)\b/,
} satisfies Partial<Recipe>;
