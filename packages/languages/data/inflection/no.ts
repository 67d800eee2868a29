// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Norwegian-Bokmaal, Norwegian-Nynorsk.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:2 aja:9 alder:9 ale:3 anger:5 angst:9 anne:6 apt:0 ar:1 arakter:9 are:0 arne:9 ast:4 ate:5 athens:9 augo:0
    bar:7 bart:0 ber:6 bet:9 bladet:9 ca:9 dd:6 dda:9 dde:1 de:5 dren:9 dsen:9 dt:3 e:8 ea:7 ede:1 eiar:9 eider:9
    eikt:2 einar:7 eint:0 eitt:0 ekte:7 elgrens:9 elle:1 en:1 enar:9 eneste:9 enester:0 eningen:7 ens:1 epartis:0
    epleier:9 er:1 erande:1 ere:0 erende:1 erner:9 ersen:9 ert:1 esen:8 eset:9 eske:7 est:5 et:1 ete:6 ets:0
    even:9 evne:7 fare:9 felle:9 felt:9 flaske:9 frie:0 fritt:0 fulle:0 ført:1 gd:3 gde:1 ger:4 gitar:9 gjar:9
    gjevar:9 gne:9 gskulen:9 gst:1 gt:3 gule:0 ha:9 hallen:9 haugen:9 helt:8 hen:7 her:9 het:9 ia:8 ige:0 ika:8
    iker:8 ikopter:9 ile:2 ilsynet:6 ina:6 ine:6 inga:0 inne:9 is:8 ite:8 itet:9 ive:1 jerne:9 kar:7 ke:5 kkar:1
    kke:8 klart:0 klede:9 ks:7 kstreme:0 ktivist:9 lange:0 lause:0 leder:7 lege:0 lien:7 liste:9 lister:0 lkomen:9
    lkommen:9 lt:1 lurt:0 lykket:9 ma:5 meldar:9 menn:0 meter:9 mle:2 mnt:0 moderne:9 mt:2 måte:9 møte:9 ndre:9
    ne:0 nert:6 nger:0 nsfiske:9 nt:7 nummer:9 ofer:9 olt:9 omster:0 one:9 oppgjer:9 orden:8 ote:9 partia:0
    partiet:6 posten:7 re:3 rfattar:9 rkt:0 rmidler:9 rret:9 rsket:9 rst:2 s:4 same:0 seier:9 selva:9 sen:2
    sende:0 senter:8 sett:4 shavet:9 sikker:9 ske:1 skifte:9 skikket:9 skilt:7 skjorte:9 skt:0 somme:0 spalte:9
    spiller:9 srettet:9 ss:9 ster:7 støtte:9 svar:9 sveen:9 t:8 te:1 teigen:9 trykt:0 tømmer:9 uar:9 una:9 une:9
    us:9 ute:9 vare:9 ver:3 verande:9 verden:9 viken:9 viljuge:0 vist:0 vite:0 vt:0 ya:6 yre:9 yrt:3 ys:9 yte:9
    yvd:0 åde:9 åpen:9 ås:9 ått:1 ært:0 æte:9 økt:0 øre:9 øs:9 øse:0 øst:2 øyane:9`,
  excludedBases: `
    ad:rngte ag:rntdkel ak:rgte al:rngtdke am:e an:rgte ap:gte ar:kopa at:rge da:rngtkl dd:g de:rngtkmislpva ds:e
    dt:g eg:rntdkesl el:rngtdke em:ge en:åu er:o es:ng ft:rge ga:rntdkmsl ge:rntdkmisla gg:e ia:gte id:rngte ie:g
    ig:rntdkemislpva ik:gte il:ge in:rgte is:gte it:e iv:rngte je:g ka:rngtdl ke:rngtdmislpv kk:rngtdesl ks:e
    kt:rngdsl la:rngtk ld:rngte le:rgtdkms ll:rngtdkes lt:rngdks ma:g me:rngtdkl na:rgtdkl nd:rngtkesl
    ng:rntdkemisolpvay nn:rgtdkel nt:rgksl om:gte on:rgtdkemsl or:ngte pa:g pp:e ra:gt rd:rngt rg:e ri:e rk:e rn:e
    rs:te rt:ngdkmsla sa:gt se:rngtdkml sk:rngtdemsl ss:rngte st:nl ta:rngdksl te:isl ti:e ts:g tt:rngdksl ud:e
    um:gte ur:ge us:rngte va:gt ve:rgt vt:e ål:e ær:ge ør:ge`,
  endings: `
    a aja:aja alder:alder amt:am ane apt:ap ar are aste bar:bar bare:bar bart:bar belt:bel ber:ber ca:ca das:d
    dda:dda dler:ddel drivne:driv ds:d dsen:dsen dt:d e ea:ea ede een:een eiar:eiar eider:eider eint:ein elt:ell
    en ene enes eneste:enest enester:enest eningen:eningen ens epleier:epleier er erande:er erende:er erne:er
    ernes:er ersen:ersen ert:er erte:er esen:esen este et ets even:even fare:far felt:felt fritt:fri ført:før
    gitar:gitar gjevar:gjevar gs:g gste:g ha:ha hallen:hallen helt:helt het:het ia:ia ias:ia igere:ig igst:ig
    ika:ika ikar:ikar iker:iker ina:ina itet:itet jande:j klart:klar lagd:leggj lagt:leggj leder:leder lemmer:lem
    lende:l lger:lger lister:list lt:l ma:ma menn:mann mennene:mann meter:meter midlene:middel mmande:mm mmar:m
    mmen:m mmende:mm mmer:mmer mmet:m mnt:mn ngt:ng ns:n olt:olt omiteen:omité omster:omst omt:om orden:orden
    partiet:partiet redt:redt res:r revet:riv rfattar:rfattar rret:rret rådets:rådet seier:seier selva:selva
    sende:s sens:sen senter:senter sikker:sikker sikre:sikker skilt:skilt skt:sk somme:som spiller:spiller
    stamma:stamm ster:ster svar:svar tne:ten toriet:torium trykte:trykkj una:una verande:verand verden:verden
    vist:vis vt:v ya:ya åpen:åpen ått:å ært:ær øst:øs`,
} satisfies Partial<Recipe>;
