// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Swedish-Talbanken.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:6 ade:0 albyrån:0 an:2 anda:9 ar:0 at:2 bar:7 ber:9 börda:9 da:1 dern:1 dustrin:0 elägen:9 en:0 er:1 et:0
    ets:0 fostran:9 fritt:0 gin:0 given:9 gt:0 het:9 ien:9 iga:0 igare:0 inister:9 inna:9 is:9 iska:0 iskt:0
    itet:9 ktor:9 la:1 lans:9 ln:0 lt:0 mat:9 miljön:0 min:0 män:2 na:0 nar:9 nska:0 nt:5 or:1 ort:8 ra:3 re:5
    river:9 rt:2 run:0 s:1 samma:0 samt:0 sett:0 skala:9 sla:9 ss:9 ste:0 storien:0 svar:9 säker:9 ta:2 tigast:0
    ts:8 us:9 va:1 varon:0 verkan:9 vt:0 ält:9 ärna:9 ålder:9 ös:9 ösa:0`,
  excludedBases: `
    ad:egtn ag:dt al:g an:ekdgt ar:dtn as:g at:g da:egtn de:kmrgtvlsnap el:g en:ai er:a et:a ga:ekdrtln gt:etn
    ig:edtn iv:g ka:edrgtln kt:edg la:edgt ll:dgt nd:gt ng:ekmdrtlsna on:edgt or:ekdgtln ra:g rd:g re:d rt:g
    sk:dgt st:d tt:egn`,
  endings: `
    a an ans ar arna arnas ars aste at:ad bar:bar bart:bar dustrin:dustri e en ena ens er erna ernas ers:er es et
    ets fostran:fostran gs:g gt:g het:het ien:ien iet:ium igare:ig iskt:isk itet:itet ktor:ktor lans:lans ln:l
    lt:l mat:mat mmet:m na:en nna:nn or orna ornas rena:ren samma:sam samt:sam sett:sedd städer:stad svar:svar
    täderna:tad verkan:verkan vt:v ält:ält änder:and änderna:and åldern:ålder`,
} satisfies Partial<Recipe>;
