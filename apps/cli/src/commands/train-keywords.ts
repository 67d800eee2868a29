import { analyze, serializeModel, trainKeywords } from '@keygist/all';
import { readLabelled } from '@keygist/readers';
import { defineCommand } from '../command.js';
import { badUsage } from '../errors.js';
import { number, text } from '../flags.js';
import { INPUT_FLAGS, pathsOf, readOptions, sourceOf } from '../input.js';
import { LANGUAGE_FLAGS } from '../method-flags.js';
import { checkWritable, isSameFile, replaceFile } from '../safe-file.js';
import { progress, tell } from '../terminal.js';

export const command = defineCommand({
  usage: ['DATA… --out FILE'],
  about:
    'Fits a keyword model to your own labelled documents, for keygist keywords --model FILE. DATA is JSONL ' +
    'records such as {"text": "…", "keyphrases": ["…"]}, or a folder of the Inspec archive.',
  flags: {
    out: text('FILE', 'where to write the model; an older file is replaced only on success'),
    seed: number('N', 'the same seed and data give the same model'),
    ...LANGUAGE_FLAGS,
    ...INPUT_FLAGS,
  },
  examples: ['labelled.jsonl --out model.json', 'news.jsonl blogs.jsonl --language fr --out model.json'],
  async run(values, data) {
    const { out, seed, language, tagger } = values;
    if (out === undefined) throw badUsage('--out is missing. Name the file for the model: --out model.json.');
    if (data.some((path) => isSameFile(path, out)))
      throw badUsage(`--out ${out} is the training data. Name another file.`);
    // Refuses an unknown language before any data is read.
    analyze('', { language });
    checkWritable(out);

    const sets = [];
    for (const path of pathsOf(data)) sets.push(await readLabelled(sourceOf(path), 'keyphrases', readOptions(values)));
    const records = sets.flat();
    const onProgress = (share: number): void => progress.update('training', share);
    replaceFile(out, serializeModel(trainKeywords(records, { language, tagger, seed, onProgress })));
    tell(`wrote ${out}, trained on ${records.length} documents`);
  },
});
