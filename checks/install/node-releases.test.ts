import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { attempt, run, scratchFolder } from './scratch.js';
import { ROOT } from './workspace.js';

/** Another release of the Node that builds, the oldest 22 that `engines` allows, and 24. */
const RELEASES = [process.versions.node.startsWith('20.19.') ? '20.20' : '20.19', '22.12', '24'];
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

describe.each(RELEASES)('the built command under Node %s', (release) => {
  const node = join(folder, release, 'bin/node');
  beforeAll(async () => {
    await run(folder, `micromamba create -y -q -p ./${release} --override-channels -c conda-forge nodejs=${release}`);
    expect(await run(folder, `'${node}' --version`)).toContain(`v${release}.`);
  });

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
