import { repeated, text, toggle } from '../flags.js';

const AGAINST_FLAGS = {
  collection: toggle('weigh each document against the others'),
  counts: repeated('FILE', 'weigh each document against these counts, from keygist count'),
};

export const TAGS_FLAG = { tags: text('FILE', 'choose only from the tags in this file, a line each') };
export const OUT_FLAG = { out: text('FILE', 'write the counts here, and not to standard output') };
export const KEYWORD_COLLECTION_FLAGS = { ...AGAINST_FLAGS, ...TAGS_FLAG };

export const SUMMARY_COLLECTION_FLAGS = {
  ...AGAINST_FLAGS,
  together: toggle('one summary of all the documents'),
  groupBy: text('FIELD', 'one summary for each value of this column or key'),
};
