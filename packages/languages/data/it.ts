import type { Recipe } from '../scripts/recipe.js';

/** Feminine nouns that differ from another word by their last vowel alone: casa and caso. */
const TWINS = `banca busta cappella casa colla colpa costa corsa cassa foglia fila lotta maglia mela messa
  moda mostra pala panna pasta pianta pizza porta posta punta sala scala suola testa tassa torta vela vita volta
  fossa legna razza partita manica soffitta`.split(/\s+/);

export default {
  name: 'Italian',
  stemmer: '@orama/stemmers/italian',
  irregular: TWINS.map((word) => `${word}:${word}# ${word.replace(/(?<=[cg])a$/, 'ha').slice(0, -1)}e:${word}#`).join(
    ' ',
  ),
  endings: 'a e i o io ii ia:i ie:i cia:c cie:c gia:g gie:g che:c chi:c ghe:g ghi:g',
  remove: `anni anno ansa anticipo attesa brava bravo buono caso cima citta città cominci comprare conclusione
    consecutivi consecutivo consiglio cortesia doppio favore fine forza futuro generale gente giorni giorno grande
    gruppo improvviso lato lontano luogo male mesi mezzo minimi modo momento mondo nome nuovi nuovo ore paese parte
    peccato persone piedi pieno piglia possedere posteriore posto presa press promesso registrazione relativo scola
    scopo stati tempo titolo triplo uomo vita`,
  add: `né sé lì ce ve altra alcune molte poca pochi poche tanta tanti tante quei quegli ciascun alcun poiché finché
    benché sebbene anzi ovvero presso entro possono potrebbero potrà poteva posso devono dovrebbe dovrebbero doveva
    viene vengono venne vanno sì c'è domani dieci propria propri proprie fatta fatti`,
  elisions: `c d l m n s t v un all dall dell nell sull coll agl dagl degl negl sugl quell quest anch com cos dov
    senz nessun ciascun`,
  abbreviations: `sig sigg sig.ra dott dott.ssa dr prof prof.ssa ing avv arch sen mons gen cfr es p.es pag pagg pp
    fig vol cap ca`,
  closingAbbreviations: 'ecc etc spa srl inc al art tel sec feb apr lug ago sett ott nov dic on',
} satisfies Recipe;
