import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { attempt, run } from './scratch.js';

const SAMPLES = '../keygist/samples';

const OUTSIDE_EXTRACTOR = `
  import { rake } from '../keygist/packages/rake/dist/index.js';
  export default await Promise.resolve(rake.with({ maxWords: 1 }));`;

const parseLines = (output: string) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** What every installed command must do. `project` lies beside a clone, and `keygist` is the command as typed there. */
export function commandSuite(project: string, keygist: string): void {
  const results = async (args: string, input?: string) =>
    parseLines(await run(project, `${keygist} ${args} --format jsonl`, { input }));

  it.each([
    ['article.txt', /ferry/i],
    ['formats/article.pdf', /heat pump/i],
    ['formats/article.docx', /heat pump/i],
    ['formats/article.html', /heat pump/i],
    ['formats/article.md', /heat pump/i],
  ])('finds the keywords and the summary of %s', async (file, topic) => {
    const [{ keywords }] = await results(`keywords ${SAMPLES}/${file} --top 5`);
    expect(keywords).toHaveLength(5);
    expect(keywords).toContainEqual(expect.objectContaining({ text: expect.stringMatching(topic) }));
    const [{ sentences }] = await results(`summarize ${SAMPLES}/${file} --sentences 2`);
    expect(sentences).toHaveLength(2);
  });

  it.each(['keywords', 'summarize'])('gives the same results of %s with --jobs 2 as with one job', async (job) => {
    const lines = Array.from({ length: 3000 }, (_, id) => {
      return JSON.stringify({
        id,
        text: `Tidal turbine ${id} feeds the island grid. The island grid stores no power.`,
      });
    });
    writeFileSync(join(project, 'batch.jsonl'), lines.join('\n'));
    const threaded = await results(`${job} batch.jsonl --jobs 2`);
    expect(threaded.filter((result) => !result.error)).toHaveLength(lines.length);
    expect(threaded).toEqual(await results(`${job} batch.jsonl --jobs 1`));
  });

  it('loads the other languages, the detector and en-pos on demand', async () => {
    const french =
      'Le bac électrique traverse la rivière. Les habitants de la ville prennent le bac électrique pour aller au marché et à la gare.';
    expect(await results('keywords', french)).toMatchObject([{ language: 'fr' }]);
    const tagged = await results('keywords --method take --tagger en-pos --top 1', 'We like the electric ferry.');
    expect(tagged).toMatchObject([{ keywords: [{ text: 'electric ferry' }] }]);
  });

  it('runs an outside extractor, in worker threads too', async () => {
    writeFileSync(join(project, 'outside.js'), OUTSIDE_EXTRACTOR);
    const found = await results(`keywords ${SAMPLES}/formats/records.jsonl --method ./outside.js --top 1 --jobs 2`);
    expect(found).toEqual(
      await results(`keywords ${SAMPLES}/formats/records.jsonl --method rake --max-words 1 --top 1`),
    );
  });

  it('tells its version, and exits with 1 for bad input and 2 for bad usage', async () => {
    expect(await run(project, `${keygist} --version`)).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect(await attempt(project, `${keygist} keywords missing.txt`)).toMatchObject({ status: 1, stdout: '' });
    expect(await attempt(project, `${keygist} keywords --top many`)).toMatchObject({ status: 2, stdout: '' });
  });
}
