// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Portuguese-Bosque, Portuguese-GSD, Portuguese-Porttinari.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:8 ada:4 ades:1 agens:0 ais:1 ana:4 aos:9 ares:1 as:1 atória:2 carlos:9 celos:9 cia:9 cita:0 dora:2 eira:6
    eis:0 es:3 esa:5 exa:0 fusa:0 ica:3 ida:4 ima:3 ista:9 izada:1 kas:9 lenta:0 les:6 lima:9 llas:9 luída:0
    minos:9 na:7 ndes:7 nes:6 ns:4 oas:6 ores:1 os:1 osa:1 recta:0 restes:9 reta:3 rreras:9 s:6 ses:1 siva:0
    sonora:0 ss:9 ssora:4 sória:2 ta:7 tada:1 tensa:0 tes:1 tiva:3 tora:4 trobras:9 vares:9 ária:2 ânea:2 ã:6 ãs:1
    éis:2 ías:9 óis:0 ões:1`,
} satisfies Partial<Recipe>;
