// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Slovenian-SSJ.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:2 ah:0 ai:9 aine:9 aje:0 al:6 am:2 anja:0 anje:9 aski:0 ava:7 b:4 ba:8 cen:0 che:9 da:4 danje:4 e:1 ega:0
    eh:2 eje:0 em:0 enje:9 eo:9 fe:7 hrana:9 i:0 ia:7 ic:1 ica:9 ie:7 ih:0 ij:2 ija:7 ije:0 il:3 ille:9 ilo:8 im:0
    in:5 ina:6 io:9 irk:0 itev:9 iv:9 ičev:9 išče:9 je:6 ke:0 lik:3 lk:0 lka:8 lo:4 meso:9 močan:0 na:1 ne:0 ngo:9
    nj:2 nje:0 nji:5 nko:5 not:0 o:0 oje:0 om:0 ota:7 ou:9 reča:9 ridge:9 rio:0 ro:2 sem:9 ski:9 telje:0 tet:2
    tk:0 tur:2 tvo:9 u:0 ura:9 uša:9 v:1 za:5 zem:9 čk:0 ški:8 šč:0`,
  excludedBases: `
    ah:ntirk ak:n al:n am:n an:atike ar:an av:n ba:n be:n bi:n bo:n ca:ntik ce:ntik ci:ntre co:n cu:n da:ni de:n
    di:n do:n du:an ec:ane ed:n ek:antie em:as en:aotirkv er:nie es:n et:n ev:antik ga:cesč ge:n gi:n go:n ic:n
    ih:a ij:n ik:ntie il:n im:aoe iv:an ja:odmntclvsč je:odmntclvgsč ji:ontv jo:oncre ju:antikv ka:dntcrlves
    ke:odntcrlves ki:odntcrlves ko:ntrve ku:an la:ntik le:n li:n lj:n lo:ni lu:an ma:e me:n mi:ocre mu:ae
    na:dmticrkljvsč ne:odmticrkljvsč ni:odmtcrkljvesč no:dmticrkljvesč nu:a om:aice on:a or:n ov:aice ra:ni re:n
    ri:n ro:n ru:an sa:ni se:n si:n st:anirkve su:an ta:nrk te:nik ti:nrkve to:n tu:an va:ntike ve:ontrk vi:ne
    vo:ntirke vu:a za:n ča:n če:n či:n`,
  endings: `
    a ah am ami dovi:d e ega eh ejša ejše ejši ejših ejšo em emu ev i ih ijem im imi itvah:itev itvi:itev nima:n o
    om oma ou:ou ov rja:r rjem:r rjev:r rji:r rjih:r rju:r slu:sel stev:stv tev:tev tjo:t tmi:t tvami:tev tve:tev
    tvijo:tev u yja:y zem:zem čjo:č`,
} satisfies Partial<Recipe>;
