const TOOLS = ['chisel', 'mallet', 'lathe', 'anvil', 'spade', 'trowel', 'wrench', 'clamp'];
const PLACES = ['harbour', 'orchard', 'quarry', 'meadow', 'station'];

/** Documents that repeat a place and name a tool once, late. Only the tool is a label, which no default would guess. */
export const RECORDS = TOOLS.flatMap((tool) =>
  PLACES.map((place) => ({
    text: `The ${place} is busy. Visitors love the ${place}, and the ${place} has a view. The work was done with a ${tool}.`,
    keyphrases: [tool],
  })),
);

export const UNSEEN =
  'The castle is busy. Visitors love the castle, and the castle has a view. The work was done with a hammer.';
