import type { Recipe } from '../scripts/recipe.js';
import clauses from './en/clauses.js';
import discourse from './en/discourse.js';
import grammar from './en/grammar.js';
import layout from './en/layout.js';
import topics from './en/topics.js';

export default {
  name: 'English',
  stemmer: '../stemmers/en.js',
  fold: '../folds/en.js',
  keep: `a b c d e f g h i j k l m n o p q r s t u v w x y z an the this that these those each every either neither
    some any no all both another other others such own same several various many much more most few fewer less least
    enough none me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she
    her hers herself it its itself they them their theirs themselves ones anybody anyone anything everybody everyone
    everything nobody nothing somebody someone something who whom whose which what whatever whichever whoever when
    whenever where wherever whereas whereby wherein whereupon why how about above across after against along
    alongside amid amidst among amongst around as at before behind below beside besides between beyond by despite
    down during except for from in inside into near of off on onto out outside over per since than through throughout
    till to toward towards under underneath unlike until unto up upon versus vs via with within without like
    according concerning regarding using following owing due regardless and or nor but yet so if unless because
    although though while whilst whether lest am is are was were be been being have has had having do does did doing
    done can cannot could may might must shall should will would ought become becomes became get gets got seem seems
    seemed let ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mightn't mustn't needn't
    shan't shouldn't wasn't weren't won't wouldn't could've might've must've should've would've i'd i'll i'm i've
    you'd you'll you're you've he'd he'll he's she'd she'll she's it'd it'll it's we'd we'll we're we've they'd
    they'll they're they've that's that'll there's there'll here's what's who's who'd who'll where's when's why's
    how's let's one's 'll 've one two three four five six seven eight nine ten eleven twelve twice once not never
    very too quite rather almost nearly just only even also else still already again ever always often sometimes
    usually soon now then here there ago away together apart somewhat somehow anyway anywhere everywhere nowhere
    somewhere elsewhere however therefore thus hence moreover furthermore further nevertheless nonetheless meanwhile
    otherwise instead indeed accordingly consequently likewise similarly namely respectively thereby therein thereof
    thereafter hereby herein afterwards perhaps maybe probably possibly actually really merely mainly mostly largely
    especially particularly specifically generally relatively fairly entirely approximately currently recently
    previously secondly certainly clearly obviously unfortunately hardly well yes oh ok okay please i.e eg ie etc et
    al cf viz`,
  add: `oneself atop beneath including excluding albeit what're who've 's 're additionally simply typically extremely
    finally firstly lastly e.g um umm uh uhm erm er ah eh hm hmm mm-hmm uh-huh mhm huh yeah yep yup nope nah alright
    gonna wanna gotta kinda sorta dunno 'cause hi hey lol lmao haha omg idk tbh imo imho btw fyi afaik iirc pls plz thx
    thanx tho thru hth rn ngl smh ur im ive dont doesnt didnt isnt wasnt cant wont thats whats youre theyre`,
  abbreviations: `mr mrs ms messrs dr prof rev hon st mt ft gen col maj capt lt sgt cpl adm cmdr gov sen rep pres
    supt e.g i.e cf viz vs approx ca resp fig figs eq eqs eqn vol vols pp ch chap para sect ref refs dept univ assoc`,
  closingAbbreviations: `etc inc ltd co corp bros jr sr al no nos ph.d jan feb mar apr jun jul aug sep sept oct nov
    dec ave blvd rd ed eds est sec tab art min max calif fla`,
  possessives: true,
  acronyms: 'us it who er imo rn ur im b c d e f g h j k l m n o p q r s t u v w x y z',
  givenNames: 'may will',
  capitalStopwords: 'i',
  ...layout,
  ...grammar,
  ...topics,
  ...discourse,
  ...clauses,
} satisfies Recipe;
