import { float64Array } from '@keygist/core';
import type { Scorer } from './scorer.js';

/** The first sentences as they are split, headings and list items included. Scores fall evenly from 1. */
export const lead: Scorer = {
  name: 'lead',
  score({ count }) {
    const scores = float64Array(count);
    for (let sentence = 0; sentence < count; sentence++) scores[sentence] = (count - sentence) / count;
    return { scores, unbroken: true };
  },
};
