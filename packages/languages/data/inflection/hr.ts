// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Croatian-SET.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:1 aa:9 ace:9 ai:9 aje:0 alma:9 anje:9 ansa:9 arija:2 ava:3 aća:9 ba:7 banje:0 da:3 deći:9 dija:3 dnja:6 e:1
    eg:1 ei:6 eksi:7 elje:1 em:0 ema:6 en:2 enje:9 erka:9 escu:9 ette:9 forma:9 gi:6 i:1 ia:6 ica:9 ie:9 iga:9
    ih:0 ija:9 ije:0 im:0 ina:6 inja:9 ino:6 iran:3 irana:1 iski:0 iu:7 iće:9 išni:7 ište:8 je:5 jedini:9 jivo:0
    jnji:9 ke:0 kija:0 kovci:9 lada:9 lem:9 len:9 li:3 ljeće:9 log:5 ma:0 matran:0 men:9 mjena:9 mka:9 ne:0 nija:4
    nja:0 nje:0 nka:4 no:0 novan:0 nut:2 nuto:0 nuće:9 o:7 oe:9 og:0 oglu:9 oj:0 om:0 oom:9 opa:9 pisan:0 rana:5
    reka:9 rge:9 ski:9 sko:0 suđe:9 tika:7 tiva:9 tnja:9 tti:9 tvo:9 u:0 uga:6 uka:8 ulla:9 ura:8 utarnji:9 uti:4
    uva:9 ući:8 vizni:9 vjera:9 za:4 zan:4 zona:9 zvan:0 čija:0 čki:9 čko:0 đa:5 ški:9 šnji:9 šće:9 žnja:9`,
  excludedBases: `
    ac:ain aj:ain ak:aietn al:a am:a an:aoetkrjv ar:ain at:ain ba:i be:i bu:in ca:itkrn ce:itkn ci:oetrn cu:in
    da:ietkn de:in di:n du:ietn eg:a em:at en:aoetkr er:aen et:ain ga:e ge:n gu:in ih:saecjd ik:aien im:saercjd
    in:ai ir:ai is:ai ja:soltkncvdmg je:soltkrcdm ji:oek ju:sltkncvdm ka:sletrncjvdm ke:soletrnjvd ki:aetrn
    ko:aetn ku:oetrn la:ietkn le:n li:n lj:ai lu:ien ma:i me:in mu:in na:soletkrcjvdmg ne:soltkrcjvdmg
    ni:soletkrcjvdmg no:saetkrjvd nu:stkrjvd og:saoetrcjd oj:oe om:ecj on:ai or:ain os:a ov:ain ra:ietkn re:itn
    ri:etn ru:ietn sa:ien st:aoiekrn su:in ta:ikrnjv te:krn ti:oekrnv to:an tu:ikn va:iern ve:i vo:aietkn vu:ietkn
    za:in zi:n ća:n će:n ći:n ću:n ča:in`,
  endings: `
    a acima:ak ama anata:ant aniji:anij ano:at bljeni:bit daci:datak e ea eg ekata:ekt em enata:ent escu:escu eu i
    icima:ik ih ijeg im ima iran:irat irano:iran iu:iu ivani:ivat jenjene:jenit jevi:j jnije:jan laska:lazak
    lasku:lazak ljen:it ljena:it ljene:it ljeno:it loga:log lova:lov lozi:log nesena:nijet nici:nik nijem:an
    niji:an nijih:an nijim:n njaci:njak njega:nj njen:nit njena:nit njeni:nit nova:nov nove:nov o og oga oglu:oglu
    oj ojene:ojit olog:olog om orena:orit ova ove ovi ovima ošću:ost reni:rit rstava:rstv tci:tak tici:tik u
    uci:uk učeno:učit uženi:užit vana:vat vane:vat veden:vest vedena:vest vedeno:vest yja:y zvan:zvat ćen:tit
    ćena:tit ćeno:tit čen:čit čeni:čit đen:dit đena:dit đene:dit šen:šit šeni:šit štena:stit žen:žit žena:žit
    ženo:žit`,
} satisfies Partial<Recipe>;
