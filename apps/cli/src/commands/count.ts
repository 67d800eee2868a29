import { Collection } from '@keygist/collection';
import { checkOut, readCounts, writeCounts } from '../collections/counts.js';
import { Faults } from '../collections/faults.js';
import { KEYWORD_COLLECTION_FLAGS, OUT_FLAG, TAGS_FLAG } from '../collections/flags.js';
import { withTags } from '../collections/tags.js';
import { countTask } from '../collections/tasks.js';
import { defineCommand } from '../command.js';
import { ABOUT_INPUT, DOCUMENT_FLAGS, openInput } from '../documents.js';
import { text } from '../flags.js';
import { KEYWORD_FLAGS, KEYWORD_METHOD_HELP, KEYWORD_METHODS } from '../method-flags.js';
import { runPass } from '../passes.js';
import { jobFor } from '../results.js';

export const command = defineCommand({
  usage: ['[FILE…]'],
  about: `Counts the documents' tags and sentences, for --counts. Give it the options that keywords will have. ${ABOUT_INPUT}`,
  flags: {
    ...OUT_FLAG,
    counts: { ...KEYWORD_COLLECTION_FLAGS.counts, help: 'add to these counts' },
    method: text('NAME', `${KEYWORD_METHOD_HELP} (default: ${KEYWORD_METHODS[0]})`),
    ...KEYWORD_FLAGS,
    ...TAGS_FLAG,
    ...DOCUMENT_FLAGS,
  },
  examples: ['posts --top 5 --out blog.counts', 'new-post.md --top 5 --counts blog.counts --out blog.counts'],
  async run(values, operands) {
    const { out } = values;
    checkOut(out);
    const job = await withTags(await jobFor('keywords', values), values);
    const collection = await readCounts(values.counts);
    const faults = new Faults();
    await runPass(await openInput(operands, values), countTask, { job, spool: false }, (done) => {
      collection.merge(Collection.parse(done.counts));
      faults.add(done.faults);
    });
    faults.finish();
    // A mistyped path must not replace good counts with none.
    if (out === undefined || collection.documents > 0 || !process.exitCode) await writeCounts(collection, out);
  },
});
