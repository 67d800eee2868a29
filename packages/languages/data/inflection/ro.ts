// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Romanian-RRT.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:2 ală:1 ană:1 apte:9 are:7 arte:6 ară:2 ată:1 bilă:0 cdr:0 ce:6 că:3 dine:9 e:2 eală:7 ere:7 ernă:0 etare:0
    ge:7 gă:3 he:9 hi:9 i:0 ice:0 ie:8 inte:6 ioare:0 ire:9 itate:8 iune:9 ki:9 landa:9 le:0 lor:0 mentare:1 nia:6
    nță:9 oană:9 oasă:0 oi:9 rea:0 tate:4 tatea:0 te:1 tilă:0 toare:1 tă:3 uie:0 ul:0 usă:0 veche:0 vici:9 vă:2
    ă:7 ște:9 ția:0`,
  excludedBases: `
    al:eătr an:eăt ar:eăt at:eărl ca:et ce:nătrl ci:e cu:e că:netrul dă:e ea:nsătcruldm ei:ntcrul en:e er:eăt et:e
    ia:nsătcrul ic:eătrl ie:nsătcrl ii:ad il:e in:e it:eă iu:eăt iv:e la:e lă:netcr ma:e me:t mă:e na:et ne:trl
    ni:tr nt:eăr nă:etrl ol:e on:eăt or:a os:e ra:et re:nstcaldm ri:n ru:e ră:netl se:t st:e să:et ta:e
    te:nscarulm tă:nsecrul ui:ăa ul:eăa vă:e ză:e și:e ța:et ță:et`,
  endings: `
    a bile:bil dii:di e ea ească:esc ei ele elor elui erioară:erior ești:esc eții:et i iene:ian ieni:ian ii ile
    ilor ioare:ior iști:ist iștii:ist nții:nt oarele:or oase:os oasă:os sii:si toare:tor tății:tat tățile:tat
    tăților:tat u ul ului uri urile urilor ă ări:ar ării:ar ările:ar ărilor:ar ăți:at și:s ți:t ții:ți ților:t`,
} satisfies Partial<Recipe>;
