import * as fc from 'fast-check';

export const ARTICLE = {
  title: 'Tidal power on the northern coast',
  text:
    'Tidal turbines turn the pull of the moon into electricity. The first tidal turbines on the northern coast stand ' +
    'in a narrow channel, where strong currents run twice a day. Engineers inspect the turbine blades every spring, ' +
    'because salt water wears the turbine blades quickly. A subsea cable carries the electricity to a small island ' +
    'grid. The island grid once burned diesel, and tidal power has halved the price of electricity there. Fishing ' +
    'crews feared for the salmon, but underwater cameras show that salmon avoid the tidal turbines.',
};

const PIECES = [
  ...`the of and is a in with not it's harbour harbours Harbour engine engines solar panel green quickly measures
  distributed C++ Node.js R&D off-grid H5N1 Parkinson's constructor __proto__ NASA Dr. e.g. 42 3.14 naïve ﬁlter
  co\u00adoperate 咖啡 вода 🙂 👩‍🔬 . . , ; ! ? ( ) “ ” -- ** <b> &amp; https://example.org/a`.split(/\s+/),
  '\n',
  '\n\n',
  '\n- ',
  'tur-\nbine',
];

/** Prose-like text full of awkward tokens, and arbitrary Unicode. */
export const anyText: fc.Arbitrary<string> = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.array(fc.constantFrom(...PIECES), { maxLength: 80, size: 'max' }).map((all) => all.join(' ')),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 80 }) },
);
