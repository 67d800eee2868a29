// Trains the shipped models, or those named as arguments.
import { writeFileSync } from 'node:fs';
import { cook, label, RECIPES } from './recipes.js';

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RECIPES)) {
  const documents = label(RECIPES[name]);
  const source = [
    '// Written by scripts/train.ts. The data behind these weights are credited in docs/model.md.',
    `export const ${name}Model = (): string => ${JSON.stringify(JSON.stringify(cook(RECIPES[name], documents)))};\n`,
  ];
  writeFileSync(new URL(`../src/model/shipped/${name}.generated.ts`, import.meta.url), source.join('\n'));
  console.log(`Trained the ${name} ranker on ${documents.length} documents.`);
}
