/** Documents that repeat a place and name a tool once, late. Only the tool is a label, which no default would guess. */
function workshop(write, places, tools) {
  return tools.flatMap((tool) => places.map((place) => ({ text: write(place, tool), keyphrases: [tool] })));
}

const english = (place, tool) =>
  `The ${place} is busy. Visitors love the ${place}, and the ${place} has a view. The work was done with a ${tool}.`;
const french = (place, tool) =>
  `Le ${place} est calme. On aime le ${place}, et le ${place} a une vue. Le travail est fait avec un ${tool}.`;
const chinese = (place, tool) => `${place}很安静。我们喜欢${place}，因为${place}有风景。他在那里用了${tool}。`;

/** For each language, records to train on, and others whose places and tools those never name. */
export const WORKSHOPS = {
  en: {
    records: workshop(
      english,
      ['harbour', 'orchard', 'quarry', 'meadow', 'station'],
      ['chisel', 'mallet', 'lathe', 'anvil', 'spade', 'trowel', 'wrench', 'clamp'],
    ),
    unseen: workshop(english, ['castle', 'market', 'bridge'], ['hammer', 'shovel', 'ladder', 'crowbar']),
  },
  fr: {
    records: workshop(
      french,
      ['port', 'verger', 'moulin', 'jardin', 'quai'],
      ['ciseau', 'maillet', 'rabot', 'burin', 'râteau', 'pinceau', 'tournevis', 'compas'],
    ),
    unseen: workshop(french, ['château', 'village', 'pont'], ['marteau', 'couteau', 'balai', 'levier']),
  },
  zh: {
    records: workshop(
      chinese,
      ['港口', '果园', '车站', '草原', '公园'],
      ['剪刀', '斧头', '电脑', '铅笔', '毛笔', '相机', '钥匙', '绳子'],
    ),
    unseen: workshop(chinese, ['城堡', '市场', '学校'], ['手机', '筷子', '镜子', '雨伞']),
  },
};

export const RECORDS = WORKSHOPS.en.records;
export const UNSEEN = english('castle', 'hammer');
