import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Spanish',
  stemmer: '@orama/stemmers/spanish',
  endings: `s es e ces:z ce:z ón:on án:an ín:in én:en és:es eses:es ús:us uses:us íses:í óvenes:oven ágenes:agen
    árgenes:argen ámenes:amen ímenes:imen úmenes:umen ígenes:igen órdenes:orden`,
  remove: `acuerdo breve buen buena buenas bueno buenos claro conocer cuenta dia dias día días empleo emplear estado
    estados fin final general gran grandes gueno habla horas lado largo lugar mayor medio mejor modo momento nueva
    nuevas nuevo nuevos pais paìs parte peor poder raras sal tarde tiempo total trabaja trabajais trabajamos trabajan
    trabajar trabajas trabajo uso valor verdad verdadera verdadero usa`,
  add: `alguien cuyo cuya cuyos cuyas cualquiera ambas sendos acá allá afuera abajo atrás jamás acerca asimismo
    obstante nueve diez iba iban podía podían pudieron puedan debía debería deberá deberían deberán hacía hará haga
    especialmente finalmente realmente recientemente sr sra dr dra`,
  abbreviations: `sr sra sres sras srta dr dra dres prof profa lic ing arq dña sto sta gral av avda pág págs pp fig
    vol cap cf p.ej ej aprox ee`,
  closingAbbreviations: `etc uu ee.uu ud uds vd vds cía ltda inc jr al art núm tel ene feb abr jun jul ago sept oct
    nov dic`,
} satisfies Recipe;
