import { showScore } from '../score.js';
import { alignTable } from '../table.js';
import type { ExplainedPhrase, Explanation } from '../types.js';

const LETTERS = { extracted: 'E', candidate: 'C', pruned: 'P' };
const LEGEND = 'E extracted, C candidate only, N not found, P pruned as a lone word with one vote\n';

function showVote(vote: ExplainedPhrase['votes'][number]): string {
  return vote ? `${vote.extracted ? 'E' : 'C'} ${showScore(vote.score)}` : 'N';
}

function row({ votes, status, score, text }: ExplainedPhrase): string[] {
  return [...votes.map(showVote), `${LETTERS[status]} ${showScore(score)}`, text];
}

/** Table 1 of Pay, Lucci and Cox (2019), with each method's score beside its letter. */
export function explanationTable({ extractors, phrases }: Explanation): string {
  const header = [...extractors, 'ensemble', 'phrase'];
  return `${alignTable([header, ...phrases.map(row)], 'l'.repeat(header.length))}\n${LEGEND}`;
}
