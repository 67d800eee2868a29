// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Spanish-GSD.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:8 ada:4 adora:3 alon:0 ana:5 aria:3 as:1 asera:0 cion:1 ees:9 es:2 goras:9 ica:4 ima:4 iones:0 iva:3 lena:2
    lenta:0 lida:2 menos:9 nesa:0 ocida:0 os:1 osa:3 queña:0 terna:0 ánea:0`,
  excludedBases: `
    ad:oeasnlr ae:o al:oeasnrd am:o an:oea ar:oean as:enlrzdiyt ca:esnlr ce:o ch:o co:easnl da:esnlr de:o
    do:easnld el:oa en:oea eo:a er:oeasnl es:oait et:o ey:o ez:oa go:a ia:esnlrd il:oa in:oa io:easnlrd is:oean
    je:oa la:oesn le:oasn ll:o lo:ean ma:en mo:ean na:eslr ne:oa ng:oa ni:oa no:easnlr nt:o ol:o on:oea or:oeasnl
    os:eanlrzdiyt pa:o ra:esnl rd:o re:oan ro:easnlr rs:o rt:o ry:o sa:en se:oa so:ean ta:esnld te:oasnlrd
    to:easnlrd ue:oa ur:o us:oa va:en vo:ean án:oa és:o ía:oesnl ín:o ón:oeaslrdiyt`,
} satisfies Partial<Recipe>;
