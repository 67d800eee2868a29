import { dataPath, readCorpus, type SummaryRecord } from '@keygist/corpora';
import { evaluateSummaries } from '@keygist/evaluate';
import { keygist } from './command.js';

/** Each test set with the sentences that it is measured at. */
export const SUMMARY_SETS = {
  cnn: 3,
  summeval: 3,
  scitldr: 1,
  aclpapers: 5,
  gum: 2,
  qmsum: 5,
  squality: 15,
  'klexikon-de': 15,
  'basse-es': 3,
  neus: 3,
  fewsum: 3,
};
export type SummarySet = keyof typeof SUMMARY_SETS;

/** The sets with several documents for each summary. */
const COLLECTIONS: readonly SummarySet[] = ['neus', 'fewsum'];

export interface SummaryRow {
  readonly id?: string;
  readonly group?: string;
  readonly sentences: { text: string; speaker?: string }[];
}

/** What the built command's `summarize` gives for files, or for records on its input. */
export function summarizeByCommand(args: readonly string[], records?: readonly object[]): SummaryRow[] {
  const input = records?.map((record) => JSON.stringify(record)).join('\n');
  const output = keygist(
    ['summarize', ...args, '--format', 'jsonl', ...(input ? ['--input-format', 'jsonl'] : [])],
    input,
  );
  return output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as SummaryRow);
}

function summarizeSet(set: SummarySet, args: readonly string[]): [SummaryRecord[], SummaryRow[]] {
  if (!COLLECTIONS.includes(set)) {
    const name = `summaries/${set}-test`;
    return [readCorpus(name), summarizeByCommand([dataPath(`${name}.jsonl.gz`), ...args])];
  }
  const groups = readCorpus<SummaryRecord & { documents: string[] }>(`collections/${set}-test`);
  const records = groups.flatMap(({ id, documents }) => documents.map((text) => ({ group: id, text })));
  return [groups, summarizeByCommand(['--group-by', 'group', ...args], records)];
}

/** ROUGE-1 and ROUGE-2 F1 of the built command on a test set, as percentages. Only English is stemmed. */
export function scoreSummaries(set: SummarySet, method = 'learned'): { rouge1: number; rouge2: number } {
  const [records, rows] = summarizeSet(set, ['--method', method, '--sentences', `${SUMMARY_SETS[set]}`]);
  const found = new Map(rows.map(({ id, group, sentences }) => [group ?? id, sentences]));
  const stem = (records[0].language ?? 'en') === 'en';
  const { mean } = evaluateSummaries(records, ({ id }) => found.get(id) ?? [], { stem });
  return { rouge1: 100 * mean.rouge1.f, rouge2: 100 * mean.rouge2.f };
}
