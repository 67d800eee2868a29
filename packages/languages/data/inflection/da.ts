// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Danish-DDT.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    ans:9 ben:5 børn:0 e:6 ede:1 elle:1 ember:9 en:1 ende:9 ene:0 er:2 ere:0 erne:0 ernes:0 ester:9 et:1 ets:0
    fet:9 fuldt:0 gren:9 ie:9 ige:1 igt:1 iker:9 inister:7 ins:9 is:9 itet:9 ksen:9 lse:9 mme:1 mmer:8 mt:3 mænd:0
    nien:9 ns:1 nsen:7 pet:9 rden:7 re:3 ret:4 rkt:0 rsen:9 rvet:9 s:4 ske:1 t:8 te:2 tis:0 tive:0 tte:7 us:8
    vne:1 vokset:9 vt:0 ært:0 øs:9`,
  excludedBases: `
    ag:e de:lkgnrs ed:etgr el:eg en:ib ge:dlktnrs gt:er ig:detnr ik:e ke:dtgnr ld:e le:dtgnr nd:etgnr ng:dlektnrs
    on:detgr re:kn se:dktgnr sk:eg te:nr`,
  endings: `
    ds:d e ede elle:el en ene enens ens er ere eren erne ernes ers et ets etter fuldt:fuld gs:g havns:havn igt:ig
    ks:k mt:m mænd:mand orældre:oræld steriet:sterium tre:t vt:v ært:ær`,
} satisfies Partial<Recipe>;
