// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Polish-PUD.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:4 ai:9 am:8 anie:6 anne:9 any:5 aukazie:9 aw:0 ay:9 b:6 ce:2 ch:0 cia:0 cki:9 cy:0 die:9 dni:6 e:7 eau:9
    ego:0 ej:0 ek:5 enie:8 eny:2 erenie:0 ey:9 gy:7 hi:9 i:1 ia:8 ianie:0 ic:0 ie:0 ień:6 ine:9 iny:1 isk:0 iwy:9
    ięcie:9 ja:9 je:0 le:4 m:0 ma:7 n:7 nce:9 ne:1 nia:1 ny:8 ony:2 ownia:9 owy:9 ołudnie:9 pania:9 parcie:9 ri:9
    rich:9 rza:0 ska:1 ski:8 stw:0 system:9 sług:0 ti:7 tur:0 u:0 um:9 wa:1 we:0 wia:0 wielki:9 y:2 ze:0 ów:0 ą:0
    ący:9 ąt:0 ę:0 ł:6 ła:0 łe:0 ń:1`,
  excludedBases: `
    an:ay at:a ca:y ci:y ej:oaktner ek:y em:ayi er:ay eń:a go:aktnr ia:ykn ie:ylz ii:yi im:ay iu:ay ią:y ię:y ja:y
    ji:yt ję:y ka:ye ki:oytne ku:ay ką:y le:y mu:a na:ie ne:oaktinr ny:oktier on:y ra:y sa:y tu:ay um:ay we:a wi:a
    wo:a ym:oaktne ów:oie ść:ay`,
  endings: `
    a ach ami cie:t dzie:d e ego ej em giem:g i ich ie iego iej im kiem:k kimi:k nci:nt nicy:nik o om owi owie
    rich:rich tce:tk u y ych ym ymi ów ą ę ście:st`,
} satisfies Partial<Recipe>;
