// Prints the default keyword method's figures for docs/accuracy.md.
import { defaultF1, storyNameShare } from './default-scores.js';
import { percent } from '../../scripts/tables.js';

const SETS = `inspec semeval2017 semeval2010 kpcrowd kdd papyrus-en stackexchange
  papyrus-fr termith-fr wikinews-fr broadcast-pt csl-zh news-ru`.split(/\s+/);

for (const set of SETS) console.log(`${set}: ${percent(defaultF1(set))}`);
console.log(`stories with their main name: ${percent(storyNameShare())}`);
