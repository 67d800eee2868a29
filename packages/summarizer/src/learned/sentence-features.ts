import type { Table } from '@keygist/boosting';
import type { Forecast, Prospects } from './forecast.js';
import { Bit, bitOf, type Reading } from './reading.js';
import { createTable } from './table.js';
import { relativeToBest, type Traits } from './traits.js';

const Column = {
  place: 0,
  share: 1,
  fromEnd: 2,
  size: 3,
  precision: 4,
  fScore: 5,
  /** Its F as a share of the best sentence's, then that of the sentences on either side. */
  standing: 6,
  standingBefore: 7,
  standingAfter: 8,
  cue: 9,
  openingCue: 10,
  cueBefore: 11,
  centrality: 12,
  titleShare: 13,
  /** The forecast chances of the stems that no earlier sentence has, summed. */
  news: 14,
  pairs: 15,
  /** Shares of its words. */
  content: 16,
  capitals: 17,
  numbers: 18,
  quoted: 19,
  marks: 20,
  isProse: 21,
  sentenceCount: 22,
  summaryLength: 23,
  documentQuoted: 24,
  documentCapitals: 25,
  /** Its cue less the best of any sentence, and less the best of those before it. */
  cueBelowBest: 26,
  cueAboveEarlier: 27,
  /** The share of its words that the title has, and its pairs of such words. */
  titled: 28,
  titledPairs: 29,
  /** The share of its words that no other sentence has. */
  unique: 30,
} as const;
const COLUMNS = Object.keys(Column).length;

/** A row for each sentence. */
export function sentenceFeatures(reading: Reading, traits: Traits, forecast: Forecast, prospects: Prospects): Table {
  const { sentences, offsets, stems, bits, entries, counts, inTitle, prose } = reading;
  const { count, starts, ends, lengths, totalLength } = sentences;
  const { chances } = forecast;
  const { sizes, overlaps, fScores, pairs } = prospects;
  const standings = relativeToBest(fScores);
  const table = createTable(count, COLUMNS);
  const { values } = table;
  let totalQuoted = 0;
  let totalCapitals = 0;
  for (let sentence = 0, row = 0, seen = 0, bestEarlierCue = -1000; sentence < count; sentence++, row += COLUMNS) {
    const first = offsets[sentence];
    const length = lengths[sentence];
    let news = 0;
    let content = 0;
    let capitals = 0 - bitOf(bits[first], Bit.Capital);
    let numbers = 0;
    let quoted = 0;
    let titled = 0;
    let titledPairs = 0;
    let unique = 0;
    for (let at = first; at < first + length; at++) {
      if (stems[at] === seen) news += chances[seen++] * bitOf(bits[at], Bit.Content);
      titled += inTitle[stems[at]] & bitOf(bits[at], Bit.Content);
      if (at > first) titledPairs += inTitle[stems[at]] & inTitle[stems[at - 1]];
      unique += Number(counts[stems[at]] === 1);
      content += bitOf(bits[at], Bit.Content);
      capitals += bitOf(bits[at], Bit.Capital);
      numbers += bitOf(bits[at], Bit.Number);
      quoted += bitOf(bits[at], Bit.Quoted);
    }
    totalQuoted += quoted;
    totalCapitals += capitals;
    values[row + Column.news] = news;
    values[row + Column.pairs] = pairs[sentence] / length;
    values[row + Column.content] = content / length;
    values[row + Column.capitals] = capitals / length;
    values[row + Column.numbers] = numbers / length;
    values[row + Column.quoted] = quoted / length;
    values[row + Column.marks] = (ends[sentence] - starts[sentence] - length) / length;
    values[row + Column.place] = traits.places[sentence];
    values[row + Column.share] = sentence / count;
    values[row + Column.fromEnd] = count - sentence;
    values[row + Column.size] = sizes[sentence];
    values[row + Column.precision] = overlaps[sentence] / sizes[sentence];
    values[row + Column.fScore] = fScores[sentence];
    values[row + Column.standing] = standings[sentence];
    values[row + Column.standingBefore] = sentence > 0 ? standings[sentence - 1] : 0;
    values[row + Column.standingAfter] = sentence + 1 < count ? standings[sentence + 1] : 0;
    values[row + Column.cue] = traits.cues[sentence];
    values[row + Column.openingCue] = entries[stems[first]].openingCue;
    values[row + Column.cueBefore] = sentence > 0 ? traits.cues[sentence - 1] : 0;
    values[row + Column.centrality] = traits.centralities[sentence];
    values[row + Column.titleShare] = traits.titleShares[sentence];
    values[row + Column.isProse] = prose[sentence];
    values[row + Column.cueBelowBest] = traits.cues[sentence] - traits.bestCue;
    values[row + Column.cueAboveEarlier] = traits.cues[sentence] - bestEarlierCue;
    values[row + Column.titled] = titled / length;
    values[row + Column.titledPairs] = titledPairs;
    values[row + Column.unique] = unique / length;
    bestEarlierCue = Math.max(bestEarlierCue, traits.cues[sentence]);
  }
  for (let row = 0; row < values.length; row += COLUMNS) {
    values[row + Column.sentenceCount] = count;
    values[row + Column.summaryLength] = forecast.length;
    values[row + Column.documentQuoted] = totalQuoted / totalLength;
    values[row + Column.documentCapitals] = totalCapitals / totalLength;
  }
  return table;
}
