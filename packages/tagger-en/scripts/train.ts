import { writeFileSync } from 'node:fs';
import { seededRandom } from '@keygist/boosting';
import { isWord } from '@keygist/core/internal';
import { readLexicon } from '../src/lexicon.js';
import { Reader } from '../src/reader.js';
import { readWeights } from '../src/weights.js';
import { buildEntries } from './entries.js';
import { type Example, headingsOf, readSentences, recase, toExample } from './examples.js';
import { fit } from './fit.js';
import { packLexicon, packWeights } from './pack.js';
import { labelAbstracts, recaseTitle } from './self-training.js';

const random = seededRandom(1);

function sample(examples: readonly Example[], share: number): Example[] {
  return examples.filter(() => random() < share);
}

function accuracy(reader: Reader, examples: readonly Example[]): string {
  const results = examples.flatMap(({ document, allowed }) =>
    [...reader.read(document)].flatMap((tag, token) => (isWord(document, token) ? [(allowed[token] >> tag) & 1] : [])),
  );
  return `${((100 * results.filter(Boolean).length) / results.length).toFixed(2)}%`;
}

const sentences = readSentences(['ewt-train', 'gum-train']);
const plain = sentences.map(toExample);
const recased = sentences.map((sentence) => toExample(recase(sentence, random)));
const headings = sentences
  .flatMap(headingsOf)
  .filter(() => random() < 0.2)
  .map((heading) => toExample(random() < 0.5 ? heading : recase(heading, random)));

function train(abstracts: readonly Example[]): { lexicon: string; weights: string; reader: Reader } {
  const entries = buildEntries([...plain, ...abstracts]);
  const draw = (): Example[] => [
    ...plain,
    ...sample(recased, 0.5),
    ...sample(headings, 0.4),
    ...sample(abstracts, 0.6),
    ...abstracts.flatMap((abstract) => recaseTitle(abstract, random)),
  ];
  const lexicon = packLexicon(entries);
  const weights = packWeights(fit(entries, draw, random));
  return { lexicon, weights, reader: new Reader(readLexicon(lexicon), readWeights(weights)) };
}

const abstracts = labelAbstracts(['inspec-train', 'kdd-train', 'semeval2017-train'], train([]).reader);
const { lexicon, weights, reader } = train(abstracts);

writeFileSync(
  new URL('../src/model.generated.ts', import.meta.url),
  `// Written by scripts/train.ts. The README credits the data.
export const LEXICON = ${JSON.stringify(lexicon)} as string;
export const WEIGHTS = ${JSON.stringify(weights)} as string;
`,
);

const development = readSentences(['ewt-dev', 'gum-dev']);
console.log(`Words of the dev files with the right tag of 16: ${accuracy(reader, development.map(toExample))}`);
const recasedDevelopment = development.map((sentence) => toExample(recase(sentence, random)));
console.log(`The same, recased: ${accuracy(reader, recasedDevelopment)}`);
