import type { KeywordOptions, SummaryOptions } from '@keygist/all';
import type { Document } from '@keygist/core';
import type { TextRecord } from './records.js';

/** Does what is not to be timed for a record, and gives back the work that is. */
export type Subject = (record: TextRecord) => () => unknown;

function onText(work: (text: string) => unknown): Subject {
  return ({ text }) =>
    () =>
      work(text);
}

function onPair(score: (candidate: string, reference: string) => unknown): Subject {
  return ({ text, reference = '' }) =>
    () =>
      score(text, reference);
}

function tokensBySentence({ text, starts, ends, sentenceStarts, sentenceCount }: Document): string[][] {
  const tokens = Array.from(starts, (start, token) => text.slice(start, ends[token]));
  return Array.from({ length: sentenceCount }, (_, at) => tokens.slice(sentenceStarts[at], sentenceStarts[at + 1]));
}

const LOADERS = {
  async keywords(method?: string) {
    const { keywords } = await import('@keygist/all');
    return ({ text, language }) =>
      () =>
        keywords(text, { method, language } as KeywordOptions);
  },

  async summarize(method?: string) {
    const { summarize } = await import('@keygist/all');
    return onText((text) => summarize(text, { method } as SummaryOptions));
  },

  async 'rake-modified'() {
    const { default: exported } = await import('rake-modified');
    return onText((text) => exported.default(text));
  },

  async 'keyword-extractor'() {
    const { extract } = await import('keyword-extractor');
    const options = { remove_digits: false, return_changed_case: false, remove_duplicates: false };
    return onText((text) => extract(text, options));
  },

  async 'retext-keywords'() {
    const { toString } = await import('nlcst-to-string');
    const { retext } = await import('retext');
    const { default: retextKeywords } = await import('retext-keywords');
    const { default: retextPos } = await import('retext-pos');
    const { VFile } = await import('vfile');
    const processor = retext().use(retextPos).use(retextKeywords).freeze();
    return onText((text) => {
      const file = new VFile(text);
      processor.runSync(processor.parse(file), file);
      return file.data.keyphrases?.map(({ matches }) => toString(matches[0].nodes));
    });
  },

  async 'ts-textrank'() {
    const { AbsoluteSummarizerConfig, DefaultTextParser, NullLogger, SorensenDiceSimilarity, Summarizer } = (
      await import('ts-textrank')
    ).default;
    const [similarity, parser] = [new SorensenDiceSimilarity(), new DefaultTextParser()];
    const config = new AbsoluteSummarizerConfig(3, similarity, parser, 0.85, Summarizer.SORT_OCCURENCE);
    const summarizer = new Summarizer(config, new NullLogger());
    return onText((text) => summarizer.summarize(text, 'en'));
  },

  async rouge() {
    const { rougeScorer } = await import('@keygist/rouge');
    return onPair(rougeScorer({ metrics: ['rouge1', 'rouge2', 'rougeLsum'] }));
  },

  async 'js-rouge'() {
    const { l, n } = await import('js-rouge');
    const tokenizer = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
    const segmenter = (text: string): string[] => text.split('\n');
    return onPair((candidate, reference) => [
      n(candidate, reference, { n: 1, tokenizer }),
      n(candidate, reference, { n: 2, tokenizer }),
      l(candidate, reference, { tokenizer, segmenter }),
    ]);
  },

  async 'tagger-en'() {
    const { analyze } = await import('@keygist/core');
    const { englishTagger } = await import('@keygist/tagger-en');
    return ({ text }) => {
      const document = analyze(text);
      return () => englishTagger.tag(document);
    };
  },

  async 'en-pos'() {
    const { analyze } = await import('@keygist/core');
    const { Tag } = await import('en-pos');
    return ({ text }) => {
      const sentences = tokensBySentence(analyze(text));
      return () => sentences.map((tokens) => new Tag(tokens).initial().smooth().tags);
    };
  },
} satisfies Record<string, (method?: string) => Promise<Subject>>;

/** Loads only what the subject needs. Its name is a loader's, then any method: `ts-textrank`, `keywords rake`. */
export function loadSubject(subject: string): Promise<Subject> {
  const [name, method] = subject.split(' ') as [keyof typeof LOADERS, string?];
  return LOADERS[name](method);
}
