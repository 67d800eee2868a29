import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Romanian',
  stemmer: '../stemmers/ro.js',
  variants: 'ş:ș ţ:ț',
  lemmaEndings: 'ă e u a i',
  remove: 'acord bucur bună capat caut frumos halbă mare mod nevoie noroc nou noua rog spate timp vreme zi fata',
  add: `același aceeași aceiași acestor acelor fiind erau aveau ați aș putea poți trebuie însă totuși decât încă atât
    atâta așa niciun nicio niciodată alți alții altă altor câteva câțiva ceilalți într printr într-o într-un dintr-o
    dintr-un printr-o printr-un s-a s-au s-ar n-a l-a i-a își înapoi precum potrivit adică niște`,
  abbreviations: 'dl dna dra dr prof ing conf str bd ex pag fig vol aprox',
  closingAbbreviations: 'etc nr art alin tel',
} satisfies Recipe;
