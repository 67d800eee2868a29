// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): French-GSD.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    aise:3 ale:2 as:8 aux:2 caine:0 cière:0 cours:9 ders:9 elle:2 enne:3 eure:2 euse:2 fils:9 gère:0 ine:7 is:7
    ive:3 lieux:0 lière:0 nte:3 nus:3 os:8 ous:0 rges:7 s:1 ss:9 temps:9 tls:9 us:8 vers:9 ws:9 ys:9 ès:9 ée:5`,
  excludedBases: `
    al:resnt am:e an:reslt ar:e as:e at:en au:en ce:rsélnt ch:e ck:e de:rnt ds:e el:rent en:ret er:esélnt
    es:mocayigk et:en ey:e fs:e ge:rslnt he:n ia:e ic:e ie:rsélnta if:e il:en in:reslt io:e ir:e is:reélnt it:en
    la:e le:rséntdoai ll:e ls:en ma:e me:rslnt na:e nd:e ne:rsélta ng:e ns:reuéltdai nt:resélna on:resuéltdoaxyif
    or:e os:e ot:e ou:e ra:e rd:en re:suélntdoai ro:e rs:eélnta rt:en se:rélnt te:rsélndai to:e ts:reélna
    té:reslnt ue:rsélnta um:e ur:esélnt us:en ut:e ux:resnt ve:nt ès:e ée:rnt és:rent`,
} satisfies Partial<Recipe>;
