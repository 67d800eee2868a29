import { type RankerModel, serializeModel, trainKeywords, type TrainKeywordsOptions } from '@keygist/all';
import { readLabelled } from '@keygist/readers';
import { defineCommand } from '../command.js';
import { badUsage, isBadUsage } from '../errors.js';
import { number, text } from '../flags.js';
import { INPUT_FLAGS, pathsOf, readOptions, sourceOf } from '../input.js';
import { LANGUAGE_FLAGS } from '../method-flags.js';
import { checkReplaceable, replaceFile } from '../safe-file.js';
import { progress, tell } from '../terminal.js';

const MODEL_FORMAT: RankerModel['format'] = 'keygist-ranker';

/** The trainer looks at its options before it refuses an empty set, so a bad one is found before any data is read. */
function checkOptions(options: TrainKeywordsOptions): void {
  try {
    trainKeywords([], options);
  } catch (error) {
    if (isBadUsage(error)) throw error;
  }
}

export const command = defineCommand({
  usage: ['DATA… --out FILE'],
  about:
    'Fits a keyword model to your own labelled documents, for keygist keywords --model FILE. DATA is JSONL ' +
    'records such as {"text": "…", "keyphrases": ["…"]}, or a folder of the Inspec archive.',
  flags: {
    out: text('FILE', 'where to write the model; it replaces only an older model, and only on success'),
    seed: number('N', 'the same seed and data give the same model'),
    ...LANGUAGE_FLAGS,
    ...INPUT_FLAGS,
  },
  examples: ['labelled.jsonl --out model.json', 'news.jsonl blogs.jsonl --language fr --out model.json'],
  async run(values, data) {
    const { out, seed, language, tagger } = values;
    if (out === undefined) throw badUsage('--out is missing. Name the file for the model: --out model.json.');
    checkOptions({ language, tagger, seed });
    checkReplaceable(out, MODEL_FORMAT, 'a model');

    const sets = [];
    for (const path of pathsOf(data)) sets.push(await readLabelled(sourceOf(path), 'keyphrases', readOptions(values)));
    const records = sets.flat();
    const onProgress = (share: number): void => progress.update('training', share);
    replaceFile(out, serializeModel(trainKeywords(records, { language, tagger, seed, onProgress })));
    tell(`wrote ${out}, trained on ${records.length} documents`);
  },
});
