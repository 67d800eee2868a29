// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): French-GSD.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    aise:3 ale:2 as:8 aux:2 caine:0 cière:0 cours:9 ders:9 elle:2 enne:3 eure:2 euse:2 fils:9 gère:0 ine:7 is:7
    ive:3 lieux:0 lière:0 nte:3 nus:3 os:8 ous:0 rges:7 s:1 ss:9 temps:9 tls:9 us:8 vers:9 ws:9 ys:9 ès:9 ée:5`,
} satisfies Partial<Recipe>;
