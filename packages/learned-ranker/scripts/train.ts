import { writeFileSync } from 'node:fs';
import { fit } from '../src/training/fit.js';
import { recipes } from './training-sets.js';

for (const { name, documents, options } of recipes()) {
  const model = fit(
    documents.map(({ example }) => example),
    options,
  );
  const source = [
    '// Written by scripts/train.ts. The data behind these weights are credited in docs/model.md.',
    `export const ${name}Model: string = ${JSON.stringify(JSON.stringify(model))};\n`,
  ];
  writeFileSync(new URL(`../src/models/${name}.generated.ts`, import.meta.url), source.join('\n'));
  console.log(`Trained the ${name} ranker on ${documents.length} documents.`);
}
