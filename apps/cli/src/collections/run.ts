import { Collection } from '@keygist/collection';
import type { Layout } from '@keygist/render';
import { openInput } from '../documents.js';
import { badUsage } from '../errors.js';
import type { Values } from '../flags.js';
import { runPass } from '../passes.js';
import { jobFor, printResults, type ResultValues } from '../results.js';
import { readCounts } from './counts.js';
import type { KEYWORD_COLLECTION_FLAGS, SUMMARY_COLLECTION_FLAGS } from './flags.js';
import { Spool } from './spool.js';
import { withTags } from './tags.js';
import { countTask } from './tasks.js';
import { printTogether } from './together.js';

type CollectionValues = ResultValues & Values<typeof KEYWORD_COLLECTION_FLAGS & typeof SUMMARY_COLLECTION_FLAGS>;

/** `keywords` or `summarize`, with any of the flags that look past one document. */
export async function runOnCollection(
  subject: Layout['subject'],
  values: CollectionValues,
  operands: string[],
): Promise<void> {
  if (values.explain) throw badUsage('--explain shows one document by itself. Drop --collection, --counts and --tags.');
  const job = await withTags(await jobFor(subject, values), values);
  const collection = await readCounts(values.counts);
  let input = await openInput(operands, values, { groupField: values.groupBy, keepFields: values.keep });
  if (values.collection) {
    const spool = new Spool();
    // The second pass meets the same faults, and reports each in its place.
    await runPass(input, countTask, { job, spool: true }, ({ counts, spooled }) => {
      collection.merge(Collection.parse(counts));
      spool.add(spooled as Uint8Array);
    });
    input = spool.replay(input);
  }
  const against = values.collection || values.counts ? collection : undefined;
  if (values.together || values.groupBy !== undefined) await printTogether(input, job, against);
  else await printResults(input, { ...job, counts: against?.serialize() });
}
