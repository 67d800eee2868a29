import type { Language } from '@keygist/core';
import { accuracy, type Accuracy } from '@keygist/evaluate';
import { sentences } from '@keygist/tokenizer';

interface Labelled {
  readonly text: string;
  readonly sentences: readonly { readonly text: string }[];
}

/** How well the splitter's sentence ends match the labelled ones, to the character, pooled over the documents. */
export function sentenceAccuracy(records: readonly Labelled[], language?: Language): Accuracy {
  let [correct, found, labelled] = [0, 0, 0];
  for (const record of records) {
    const ends = new Set(sentences(record.text, { language }).map(({ end }) => end));
    let end = 0;
    for (const { text } of record.sentences) {
      end = record.text.indexOf(text, end) + text.length;
      if (ends.has(end)) correct++;
    }
    found += ends.size;
    labelled += record.sentences.length;
  }
  return accuracy(correct, found, labelled);
}
