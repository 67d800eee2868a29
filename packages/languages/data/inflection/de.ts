// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): German-GSD.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    age:9 ale:3 arte:7 as:4 ben:4 chen:7 den:5 e:7 echter:0 egen:7 ehen:8 eine:1 elle:3 eln:2 em:1 en:1 ene:2 er:7
    etzen:9 fen:7 folge:9 füllt:0 garten:9 ge:1 gt:0 hagen:9 hören:9 ichen:0 ien:5 iger:3 ilder:0 ingen:7 ions:9
    is:8 ische:0 ite:9 kommen:9 konzern:9 kurs:9 liche:1 licher:0 los:9 nde:3 nden:0 nder:3 nisse:0 oge:9 orge:9
    orn:9 orsten:9 osten:9 plant:0 preise:0 problem:9 re:2 rn:1 rnehmen:9 rocken:9 s:2 same:0 schen:0 scher:2
    sen:3 ser:2 sitzen:9 system:9 tage:0 te:2 teile:0 terne:0 tet:0 tiver:0 treten:9 tten:4 us:8 wagen:9 ware:9
    werke:0 westen:9 ße:3 ätze:1 äume:0 üsse:0`,
  excludedBases: `
    ag:t al:t an:t ar:t ch:egrtndls de:gtnh el:egrtnh em:e en:oay er:eoa ft:egrn ge:rtndhl he:grtndl ht:egr ie:gtn
    ig:ertnh ik:t in:egrth is:t it:egrnh le:grtnh ll:t me:gtn nd:egrtnh ne:grth ng:ertndhklszmfa nn:t ns:egrt
    nt:egr on:egrth rn:eg rs:egtn rt:egr se:grtnh st:gn te:gndhklsm tz:t us:t`,
  endings: `
    dern:d e echter:echt eln:el em en ender:end ene enen ens ern:er es iger:ig ilder:ild innen:in ions:ions is:is
    konzern:konzern kräfte:kraft kurs:kurs licher:lich los:los ländern:land nisse:nis plätzen:platz ps:ps s
    scher:sch ss:ß sses:ß system:system tiver:tiv us:us zender:zender züge:zug äden:ad äge:ag ägen:ag änden:and
    ätze:atz äume:aum üsse:uß`,
} satisfies Partial<Recipe>;
