import { writeFileSync } from 'node:fs';
import { createReader } from '../src/learned/reading.js';
import { readExamples } from './examples.js';
import { fitModel } from './fit.js';
import { fitAgreementForest, readGroups } from './together.js';

const SINGLE_CREDITS = `// Fitted to CNN/DailyMail (Hermann et al., 2015), SciTLDR (Apache-2.0), ACL papers from WING-NUS/scisumm-corpus
// (CC BY 4.0), GUM (licences vary by text), QMSum (MIT) and SQuALITY (CC BY 4.0).`;
const CREDITS = {
  english: SINGLE_CREDITS,
  neutral: `${SINGLE_CREDITS}\n// Also to Klexikon (dennlinger/klexikon, CC BY-SA).`,
  together: '// Fitted to NeuS (HLTCHKUST/framing-bias-metric, MIT) and FewSum (abrazinskas/FewSum, MIT).',
};

/** JSON in a string, which V8 parses faster than source. It is ASCII and in a function, so a bundle can read it late. */
function literalOf(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(value).replace(/[^ -~]/g, escape);
  return `(): string => '${json.replace(/[\\']/g, '\\$&')}'`;
}

function write(name: string, credits: string, source: string): void {
  const header = `// Written by scripts/train.ts. Do not edit.\n${credits}\n// docs/summaries.md gives the data and their terms.`;
  writeFileSync(new URL(`../src/${name}.generated.ts`, import.meta.url), `${header}\nexport default ${source};\n`);
  console.log(`${name}: ${Math.round(source.length / 1024)} KB`);
}

const examples = readExamples();
const groups = readGroups();
const forests = (['english', 'neutral'] as const).map((kind) => {
  const model = fitModel(examples, kind);
  write(`learned/${kind}`, CREDITS[kind], literalOf(model));
  return `${kind}: ${literalOf(fitAgreementForest(groups, createReader(model.lexicon)))}`;
});
write('together/forests', CREDITS.together, `{ ${forests.join(', ')} }`);
