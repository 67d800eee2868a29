// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Italian-MarkIT, Italian-ParlaMint, Italian-TWITTIRO.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:7 aia:0 ana:3 ani:3 aria:1 ata:3 cce:0 ce:8 coni:9 dine:9 e:6 ee:1 elli:4 erna:0 ete:7 evole:9 gasperi:9
    giusta:0 grande:9 he:0 i:1 ia:8 ica:4 ie:1 igi:9 iii:9 ime:2 ini:4 isi:7 issimo:0 ite:4 iva:2 ive:1 le:9 lle:3
    nde:0 ne:4 nea:3 netti:9 nte:9 ol:4 ole:2 one:9 or:4 ore:9 oretti:9 osa:0 ose:1 otti:5 pari:9 poli:7 rodi:9
    roli:9 rte:6 sima:0 soria:0 sta:8 ta:5 te:1 tesi:9 trice:1 troni:9 tt:0 ucchi:9 ucci:9 ure:1 xi:9 za:9 ze:0`,
  excludedBases: `
    al:o an:ao as:o ca:ei ce:o ci:a co:eai da:e di:a do:ea ea:e eo:ea er:eao gi:a go:ea hi:ea ia:eài io:eàai la:e
    le:àoi li:àa lo:ea ma:e mo:a na:ei ne:àoi ng:o ni:àa no:eai on:o po:e ra:e re:àoi ri:àa ro:ea sa:e si:a so:ea
    ta:eài te:ài ti:à to:eàai tà:eaoi va:e vi:a vo:ea za:eoi ze:o zi:ea zo:ea`,
} satisfies Partial<Recipe>;
