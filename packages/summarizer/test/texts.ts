import { summarize, type SummaryOptions } from '../src/index.js';

export const REPORT = [
  'The city council voted on Monday to build a tram line between the harbour and the university.',
  'The tram line will cost 90 million euros and should open in four years.',
  'It was the third vote on the plan.',
  'Shop owners near the harbour fear that the building work will drive customers away.',
  'But the mayor promised that the council would pay for their losses.',
  'Students at the university have asked for a tram line since the night buses were cut.',
  'A rare kind of moth lives in the trees beside the old depot.',
  'Work on the line starts at the harbour in March.',
];

export const textsOf = (input: Parameters<typeof summarize>[0], options?: SummaryOptions) =>
  summarize(input, options).map(({ text }) => text);
