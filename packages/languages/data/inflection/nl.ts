// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Dutch-Alpino.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    ale:0 are:1 arte:0 bureaus:0 chte:1 cte:0 doende:9 e:7 een:9 eerde:0 ees:9 egen:6 ele:0 els:0 en:2 ende:1
    ender:0 enlang:0 ens:5 er:8 ere:1 es:4 eten:9 fase:9 finale:9 ger:5 grote:0 haven:9 ici:0 ie:9 ien:8 ieuze:0
    ieve:1 iever:0 ige:1 ijker:1 ingen:0 ische:1 iële:0 je:3 ke:1 loze:0 mde:0 ms:3 neke:9 nge:1 oen:9 osten:8
    piste:9 raten:9 reden:6 rs:2 s:8 se:1 ste:0 taire:0 ten:1 ties:0 volle:0`,
  excludedBases: `
    ag:rt al:rnsegdt an:rsegdt ar:nsegdt ch:rgt de:krsgtl ek:rnsegdt el:krnsegdt en:ahyo er:nsetamlho es:rngdtl
    et:rg ge:krnsdtl he:rnsgdt ht:rnsegd id:krsegtl ie:krnsgdtml ig:rnsedt in:rgt is:rnegdt it:rg jk:rnsegdtl
    ke:rnsgdtl le:krnsgdt nd:krnsegtl ng:krnsedtpamlhof ns:regdt nt:krnsegdl on:rgt re:sl rs:knegdtml rt:rg
    se:krngdtl st:krnseg te:sdl ur:egt us:g`,
  endings: `
    ages:ag ale:aal alen:aal amen:aam anen:aan are:aar aten:aat des:d dje:d e ele:eel els:el en enen:e ers:er
    ese:ees eurs:eur grote:groot heden:heid ici:icus iele:iel ies:i ieuze:ieus ieve:ief ieven:ief ijker:ijk
    ijven:ijf iste:ist iële:ieel jes kken:k llen:l loze:loos mmen:m nnen:n oten:oot rdelen:rdeel ssen:s ste
    stoffen:stof tten:t uren:uur volle:vol zaken:zaak zen:s`,
} satisfies Partial<Recipe>;
