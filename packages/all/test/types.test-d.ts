// `tsc` runs this file: each call must compile, but for those after an expected error.
import { explain, extractors, type KeywordOptions, keywords, summarize, summaryMethods } from '@keygist/all';
import { textRank } from '@keygist/textrank';

declare const name: string;
const stored: KeywordOptions = { method: 'textrank', window: 3 };

keywords('');
keywords('', stored);
keywords('', { top: 3, language: 'fr', model: undefined });
keywords('', { method: 'textrank', window: 3, selection: 'words' });
keywords('', { method: textRank, window: 3 });
keywords('', { method: 'ensemble', extractors: ['rake', textRank], window: 3 });
keywords('', { method: extractors.get(name), top: 3 });
for (const method of extractors.keys()) keywords('', { method, top: 3 });
explain('', { extractors: ['take'], top: 3 });
summarize('', { words: 20, focus: 'ferry' });
summarize('', { method: 'topic-centrality', weighting: 'degree', sentences: 1 });
for (const method of summaryMethods) summarize('', { method, ratio: 0.1 });

// @ts-expect-error: no such option
keywords('', { topp: 3 });
// @ts-expect-error: no such option, beside one that is right
keywords('', { method: textRank, top: 3, topp: 3 });
// @ts-expect-error: no such method
keywords('', { method: 'yaek' });
// @ts-expect-error: a string may be no method
keywords('', { method: name });
// @ts-expect-error: another method's option
keywords('', { method: 'rake', window: 3 });
// @ts-expect-error: not an option of the default method
keywords('', { top: 3, window: 3 });
// @ts-expect-error: no such member
keywords('', { method: 'ensemble', extractors: ['raek'] });
// @ts-expect-error: a summary method
keywords('', { method: 'lead' });
// @ts-expect-error: two lengths
summarize('', { sentences: 1, words: 20 });
// @ts-expect-error: no such option
summarize('', { sentences: 1, sentenses: 1 });
// @ts-expect-error: no such method
summarize('', { method: 'leed' });
// @ts-expect-error: another method's option
summarize('', { method: 'lead', window: 3 });
