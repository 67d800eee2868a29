import type { Recipe } from '../../scripts/recipe.js';

const withParticle = (particle: string, verbs: string): string => verbs.replace(/\w+/g, `$&-${particle}`);

export default {
  vagueWords: `monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september
    october november december today yesterday tomorrow tonight day week month year percent thing stuff kind sort lot bit
    couple way guy man woman people person fellow sir time moment minute hour morning evening night place side part point
    end fact case matter idea question problem reason example number course look hand head eye face voice word name
    world life meeting discussion talking bunch plenty thanks date url gmt utc
    mon tue tues wed thu thur thurs fri jan feb apr jun jul aug sep sept oct nov dec`,
  timeAdverbs: 'today yesterday tomorrow tonight',
  freeCompounds: true,
  termLinks: 'of',
  nameLinks: 'for',
  placeWords: 'in at near into across',
  linkArticles: 'the',
  phrasalVerbs: [
    withParticle(
      'up',
      `back break build catch check clean close cover dial end fill follow hang hold hook line look make
      mark meet mix mock pick pop pull push round scale set sign speed stand start top touch tune wake warm wind wrap write`,
    ),
    withParticle(
      'out',
      `bail burn buy cash check drop fade fall hand hang knock lock log look opt pay print roll rule run
      sell sign sort stand take time try turn walk work`,
    ),
    withParticle('off', 'cut drop kick lay lift log pay rip show shut sign spin switch take trade turn write'),
    withParticle('down', 'break cool count crack cut drill drop lock melt scale shut slow step turn'),
    withParticle('in', 'check log opt plug sign'),
    withParticle('on', 'add log sign switch turn'),
    withParticle('over', 'carry hand roll take'),
    withParticle('back', 'call cash charge fall pay roll'),
  ].join(' '),
  authorWords: 'we our',
  speakerWords: `i i'm i've i'd i'll me you you're you've you'll`,
} satisfies Partial<Recipe>;
