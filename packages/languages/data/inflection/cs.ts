// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Czech-CAC.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:4 ace:9 ava:9 b:3 ba:8 ch:0 cí:2 d:7 da:9 del:1 e:3 ek:6 em:0 en:1 ena:1 ha:9 hej:0 ho:0 i:0 ic:0 ice:8
    icho:9 ie:9 ik:0 in:1 ismus:0 ií:0 kce:9 no:2 ní:9 oucí:9 ována:0 spěch:9 stí:0 tice:0 u:0 v:6 vací:6 y:0 zí:3
    á:0 ám:0 án:1 é:0 ém:0 í:7 ící:9 ím:0 ým:0 ě:0 ěn:0 ší:0 ů:0 ům:0`,
  excludedBases: `
    bu:ý by:ý ce:íýt ci:íýa cí:ýat da:ý du:íý dy:íý dů:ý ek:íý el:ý em:íýea en:í ho:keatlr hu:íý hy:ý ie:ý in:ý
    ka:íý ku:íýet ky:íýet ká:ía ké:íkeat ký:ía ků:íýa le:ý lu:ý ly:ý lů:ý mu:a my:ý na:í no:ía nu:íý ny:íket ná:ía
    né:íkeator ní:ýkveadtmslohnr ný:ía ně:ý nů:ý or:ý ou:íkedtlonr ra:ý ru:íý ry:ý st:íýa ta:íý ti:íýa tu:íý ty:í
    tí:ýa tě:ý va:íý vu:íý vy:íý vá:ía vé:ía ví:ý vě:ý ze:ý ém:ía ím:keat ým:íkeat ší:a ům:íý`,
  endings: `
    a ami del:dl e ech em emi i ismu:izmus ismus:izmus loze:loh níci:ník nější:n o ou ovi ována:ovan tce:tk
    tice:tik u y zni:zeň zně:zeň á ách ám án:an áno:an ány:an é ého ém ému í ích ího ím ími ímu ý ých ým ými
    čce:čk ě ů ům žce:žk`,
} satisfies Partial<Recipe>;
