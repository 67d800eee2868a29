import { writeFileSync } from 'node:fs';
import { readExamples } from './examples.js';
import { fitModel } from './fit.js';

const HEADER = `// Written by scripts/train.ts. Do not edit.
// Fitted to CNN/DailyMail (Hermann et al., 2015), SciTLDR (Apache-2.0), ACL papers from WING-NUS/scisumm-corpus
// (CC BY 4.0) and GUM (licences vary by text). docs/summaries.md gives the data and their terms.
`;

const examples = readExamples();
for (const kind of ['english', 'neutral'] as const) {
  const json = JSON.stringify(fitModel(examples, kind));
  const literal = `'${json.replace(/[\\']/g, '\\$&')}'`;
  const path = new URL(`../src/learned/${kind}.generated.ts`, import.meta.url);
  writeFileSync(path, `${HEADER}export default ${literal} as string;\n`);
  console.log(`${kind}: ${examples.length} documents, ${Math.round(json.length / 1024)} KB`);
}
