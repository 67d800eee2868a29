// KNOWN UNSEEN: prints the least processor seconds that the default keywords take on the unseen records, after the known ones.
import { analyze, keywords } from '@keygist/all';
import { readRecords, type TextRecord } from './records.js';

const ROUNDS = 40;
/** Words are cached for eight languages at a time, so reading these drops all that an earlier round has learned. */
const OTHER_LANGUAGES = ['af', 'br', 'eo', 'ha', 'la', 'so', 'st', 'yo', 'zu'];

function secondsFor(records: readonly TextRecord[]): number {
  const start = process.cpuUsage();
  for (const { text, language } of records) keywords(text, { language });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const [known, unseen] = process.argv.slice(2).map(readRecords);
const rounds = Array.from({ length: ROUNDS }, () => {
  for (const language of OTHER_LANGUAGES) analyze('', { language });
  secondsFor(known);
  return secondsFor(unseen);
});
console.log(Math.min(...rounds));
