/** Retrains the models in order, since each may read what the one before it gives. */
import { pnpm, turbo } from './pnpm.js';

for (const name of ['@keygist/tagger-en', '@keygist/learned-ranker', '@keygist/summarizer']) {
  turbo(['build', `--filter=${name}`], 'inherit');
  pnpm([`--filter=${name}`, 'run', 'train'], 'inherit');
}
turbo(['build', 'bundle'], 'inherit');
