import type { Recipe } from '../../scripts/recipe.js';

export default {
  generalAdjectives: `acceptable accurate actual additional adequate alternative appropriate attractive available bad
    basic best better brief broad careful certain challenging clear common comparable comparative complete complicated
    comprehensive considerable convenient conventional corresponding crucial current detailed different difficult
    distinct diverse earlier easy effective efficient enormous entire essential excellent exciting existing expensive
    extensive extra famous final first following former fundamental future general good great greater huge important
    innovative interesting key large larger largest last latest latter limited little main major necessary new next
    novel numerous original overall particular past poor popular possible potential powerful practical precise
    preliminary present previous promising proper proposed quick realistic reasonable recent related relevant reliable
    remarkable respective resulting rigorous satisfactory second separate serious significant similar simple simpler
    simplest small smaller so-called sophisticated special specific straightforward subsequent substantial successful
    successive sufficient suitable superior surprising timely traditional typical underlying unique useful usual
    valuable various vast well-established well-known whole wide wider widespread`,
} satisfies Partial<Recipe>;
