// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Portuguese-Bosque, Portuguese-GSD, Portuguese-Porttinari.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:8 ada:4 ades:1 agens:0 ais:1 ana:4 aos:9 ares:1 as:1 atória:2 carlos:9 celos:9 cia:9 cita:0 dora:2 eira:6
    eis:0 es:3 esa:5 exa:0 fusa:0 ica:3 ida:4 ima:3 ista:9 izada:1 kas:9 lenta:0 les:6 lima:9 llas:9 luída:0
    minos:9 na:7 ndes:7 nes:6 ns:4 oas:6 ores:1 os:1 osa:1 recta:0 restes:9 reta:3 rreras:9 s:6 ses:1 siva:0
    sonora:0 ss:9 ssora:4 sória:2 ta:7 tada:1 tensa:0 tes:1 tiva:3 tora:4 trobras:9 vares:9 ária:2 ânea:2 ã:6 ãs:1
    éis:2 ías:9 óis:0 ões:1`,
  excludedBases: `
    ac:o ad:o ai:o al:oaersnim am:oa an:oaelrs ar:oaels as:elznimytkhcpdg at:o au:o ay:o az:o ba:o be:o ca:elrsnim
    ce:oa ch:oa ci:o ck:oa co:aelrsni da:elrsnimyt de:oalrsnim di:o do:aelsnimyt ds:o ed:o ei:o ek:o el:oaers
    em:oae en:oae eo:a er:oaelsn es:alnimuytkhcpdg et:oa eu:o ey:oa ez:oa fe:o ga:e ge:oa go:aers ha:elrs he:o
    hi:o ho:aelrs ia:elrzsnimytd ic:o ie:oa il:oae im:oae in:oae io:aelrsnimt ir:o is:oaernmt it:o iz:o ja:o ka:o
    ke:o ki:o la:elrs ld:o le:oa li:o ll:o lo:aelrs ls:o ly:oa ma:ers me:oa mo:aelrs ms:o na:elrsn nd:o ne:oar
    ng:oae ni:oa nk:o nn:o no:aelrs ns:oaelr nt:oa ny:o oa:o ol:oa om:o on:oaelrs or:oaelsn os:aelrznimuytkhcpdg
    ot:o ov:o pa:o pe:oa ps:o ra:elsnimt rd:oa re:oa ri:oa rn:o ro:aelrsn rs:oa rt:o ry:oa sa:elr se:oalrs
    so:aelrs ss:oa st:oa ta:elrsnimt te:oalrsnim th:o ti:oa to:aelrsnimytd ts:oa ue:oa ul:o um:o us:oae va:elrs
    ve:oa vo:aelrs za:oe ás:o ão:aelrzsnimuytkd ça:oe ço:ae és:o ês:oa`,
} satisfies Partial<Recipe>;
