import type { Recipe } from '../../scripts/recipe.js';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));
const openingWith = (...patterns: RegExp[]): RegExp => new RegExp(`^(?:${anyOf(...patterns).source})`);
const wholeWords = (...patterns: RegExp[]): RegExp => new RegExp(`\\b(?:${anyOf(...patterns).source})\\b`);

/** Words that a caption lacks, as it has one verb in the simple present and no speaker. */
const UNSEEN = `is are was were has have had will would can could may might must should does did said says told
  that which who but I we you [Ii]t [Hh]e [Ss]he [Tt]hey`.replace(/\s+/g, '|');
/** What people do in pictures. */
const SEEN = `stand sit pose hold walk leave arrive speak talk attend greet wave celebrate gather lie shake smile look
  listen patrol wait perform inspect survey kneel pray ride chant mourn embrace cheer take meet display appear visit
  carr(?:y|ie) (?:watch|march|search|address)e?`.replace(/\s+/g, '|');

export default {
  backPointers: 'he she they it his her their its the_former the_latter',
  connectives: `that those such but and or nor yet so however also then thus hence therefore instead otherwise moreover furthermore
    besides nevertheless nonetheless consequently additionally likewise similarly conversely meanwhile still, in_addition,
    in_fact in_particular in_contrast, as_a_result, for_example for_instance on_the_other_hand in_other_words
    to_this_end to_that_end at_that_point in_this_way in_this_case in_that_case in_these in_those in_such in_it because_of_this anyhow`,
  demonstratives: 'this these',
  falsePointers:
    /^(?:so (?:far|many|much)|it(?: is|'s| was| has been| seems) (?:\w+ ){1,2}(?:that|to)|th(?:is|at|[eo]se) (?:paper|work|study|article|report|essay|post|book|chapter|guide|manual|tutorial|specification|package|module|library|project|repository|plugin|document|thesis|talk|review|page|release|meeting|product|story|year|month|week|morning|days|who))\b/,
  negations: `no not never none nobody nothing nowhere neither nor without cannot hardly ain't aren't can't couldn't didn't
    doesn't don't hadn't hasn't haven't isn't mustn't needn't shouldn't wasn't weren't won't wouldn't`,
  contrasts: `before after above below over under up down off out more less fewer most least few all some only always
    against except unless if may might must should he she one two three four five six seven eight nine ten eleven twelve`,
  hesitations: 'uh um erm hmm',
  padding:
    /\b(?:er|mm|i mean|you know|i guess|[sk](?:ort|ind)(?: of|a)|yeah|okay|oh|cuz|stuff|whatever|or something|like,|like that|anyway)(?!\w)/g,
  clauseSigns:
    /\b(?:i|we|you|they|s?he|is|are|was|were|has|have|had|will|would|can|could|should|must|may|do|does|did|needs?|\w+ed)\b|'(?:s|re|ll)\b/,
  // What needs no anchor shares one word boundary, which keeps the search quick.
  courtesies: anyOf(
    openingWith(
      /\W*(?:(?:so|well|ok|okay|um|uh|and|right),? )*(?:hi|hello|hey|dear|greetings|welcome|good (?:morning|afternoon|evening|luck)|(?:good)?bye|cheers|see you|congratulations)(?: (?:to|at|and|back|all|every\w+|it's)\b|(?: \w+){0,2} ?(?:[,.!]|$))/,
      /for (?:more|further|full) (?:details|information)|(?:watch|see|read|learn) .*»|(?:table|fig(?:ure|\.)) \d/,
      /(?:please )?(?:check out|see the|click here)\b|it is (?:my|an?) (?:\w+ )?(?:pleasure|honou?r|privilege) to (?:address|be|join|speak|welcome)\b|best of luck/,
      /you(?:'re| are) subscribed|you signed up (?:for|to)|(?:to view|if you can(?:'t|not) (?:read|see)) this (?:e-?mail|newsletter)|we hope (?:that )?you/,
      /in (?:this|the next) (?:sub)?section|in section [\d.]+,? we|the (?:rest|remainder) of th\w+ paper|suppose /,
    ),
    /, (?:please )?(?:check out|see the|click here)\b/,
    wholeWords(
      /thank (?:you|all|every\w+)|thanks(?: (?:for|again|so|very|a lot|(?:to )?(?:all|every\w+))|(?= ?[,.!]))/,
      /(?:many|special|big|huge|sincere\w*|our|my) (?:thanks|gratitude)|(?:like|want|wish) to (?:\w+ )?thank/,
      /(?:we|i)(?: thank|(?: are| am|'re|'m) (?:\w+ )?(?:grateful|thankful))|welcome (?:you|every\w+|back to)/,
      /my name(?: is|'s)(?!.{0,80}(?:writing|like to|interested|looking))|i(?: am|'m) (?:\w+ )?(?:pleased|delighted) to welcome/,
      /let (?:us|me) know|feel free to|stay tuned|can you (?:all )?(?:hear|see) (?:me|my screen)|next slide|hesitate to (?:contact|call|ask)/,
      /forward to (?:hearing from|seeing you|meeting you)|(?:we|let's) (?:\w+ ){0,2}move (?:on(?= to|[,.])|to the (?:next|last) (?:item|part|point))/,
    ),
  ),
  reportedSpeech: / said[ ,.]/,
  scenes: anyOf(
    /[,(] ?(?:(?:far|top|bottom|front|back\w*|second|third|from|at) )*(?:left|right|cent(?:er|re)|above|below)[,)]/,
    /\bpictured\b|(?:shown|seen) (?:here|above|in (?:an?|this) [\w ]{0,20}(?:photo|image))|\bfile (?:photo|image)| [Ii]mage: [A-Z]/,
    /^(?:An?|This) (?:\w+ ){0,2}(?:photo|image|picture)\w* [^.]{0,60}\bshows\b/,
    new RegExp(
      `^(?!["“]|.{140}|.*\\b(?:${UNSEEN})\\b).{0,70}?(?:(?:[A-Z]\\S+|man|boy|girl|er) (?:${SEEN})s|\\w{3}s (?:${SEEN})) `,
    ),
  ),
} satisfies Partial<Recipe>;
