// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Spanish-GSD.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:8 ada:4 adora:3 alon:0 ana:5 aria:3 as:1 asera:0 cion:1 ees:9 es:2 goras:9 ica:4 ima:4 iones:0 iva:3 lena:2
    lenta:0 lida:2 menos:9 nesa:0 ocida:0 os:1 osa:3 queña:0 terna:0 ánea:0`,
} satisfies Partial<Recipe>;
