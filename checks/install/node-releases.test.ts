import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { attempt, run, scratchFolder } from './scratch.js';
import { ROOT } from './workspace.js';

const FRENCH =
  'Le bac traverse la rivière. Les habitants de la ville prennent le bac pour aller au marché et à la gare.';

const folder = scratchFolder();
const records = join(folder, 'records.jsonl');
const keygist = (node: string, args: string) => attempt(ROOT, `'${node}' apps/cli/dist/main.js ${args} --format jsonl`);

beforeAll(() => {
  const texts = [FRENCH, 'Tidal turbines feed the island grid. The island grid stores no power.'];
  const lines = Array.from({ length: 2000 }, (_, id) => `${JSON.stringify({ id, text: texts[id % 2] })}\n`);
  writeFileSync(records, lines.join(''));
  writeFileSync(join(folder, 'french.txt'), FRENCH);
});

function nodeOf(release: string) {
  const node = join(folder, release, 'bin/node');
  beforeAll(async () => {
    await run(folder, `micromamba create -y -q -p ./${release} --override-channels -c conda-forge nodejs=${release}`);
    expect(await run(folder, `'${node}' --version`)).toContain(`v${release}.`);
  });
  return node;
}

describe('the built command under a Node that is too old', () => {
  const node = nodeOf('24');

  it('says which one it needs', async () => {
    const stderr = expect.stringMatching(/^keygist: this is Node 24\S+; install Node 26 or later\n$/);
    expect(await keygist(node, 'keywords samples/article.txt')).toEqual({ status: 1, stdout: '', stderr });
  });
});

describe('the built command under an early Node 26', () => {
  const node = nodeOf('26.1');

  it.each([
    ['finds keywords', 'keywords samples/article.txt', /ferry/],
    ['detects a language', `keywords ${folder}/french.txt`, /"language":"fr"/],
    ['works on two threads', `summarize ${records} --jobs 2`, /"id":1999/],
    ['reads a PDF', 'keywords samples/formats/article.pdf', /heat pump/],
    ['reads a folder in workers', 'keywords samples/formats --glob "article.*" --jobs 2', /heat pump/],
  ])('%s as it does under this one, with no warning', async (_, args, expected) => {
    const [there, here] = [await keygist(node, args), await keygist(process.execPath, args)];
    expect(there).toEqual({ status: 0, stdout: expect.stringMatching(expected), stderr: '' });
    expect(chosenIn(there.stdout)).toEqual(chosenIn(here.stdout));
  });
});

/** The last digits of a score may differ with V8's logarithm. */
function chosenIn(output: string) {
  return output.match(/"text":"[^"]*"/g);
}
