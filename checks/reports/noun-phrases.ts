import type { Keyword } from '@keygist/core';
import { readCorpus } from '@keygist/corpora';

export interface TreebankSentence {
  readonly treebank: string;
  readonly text: string;
  readonly tokens: readonly (readonly [form: string, universal: string, lemma: string])[];
}

/** Treebank sentences joined into one text, with the place and the tags of each of their tokens. */
export interface Block {
  readonly text: string;
  readonly tokens: readonly { start: number; end: number; tags: string[] }[];
}

const BLOCK_SENTENCES = 20;
const HEADS = ['NOUN', 'PROPN', 'X'];
const BARRED = ['AUX', 'PRON', 'SCONJ', 'VERB'];

export function toBlocks(sentences: readonly TreebankSentence[]): Block[] {
  const blocks: Block[] = [];
  for (let first = 0; first < sentences.length; first += BLOCK_SENTENCES) {
    const own = sentences.slice(first, first + BLOCK_SENTENCES);
    const text = own.map((sentence) => sentence.text).join(' ');
    let end = 0;
    const tokens = own
      .flatMap((sentence) => sentence.tokens)
      .map(([form, universal]) => {
        const start = text.indexOf(form, end);
        if (start < 0) throw new Error(`The treebank's token ${form} is not in its text.`);
        return { start, end: (end = start + form.length), tags: universal.split('+') };
      });
    blocks.push({ text, tokens });
  }
  return blocks;
}

export function testBlocks(code: string): Block[] {
  return toBlocks(readCorpus<TreebankSentence>(`tagging/ud/${code}-test`));
}

/** Whether the treebank's tags make a noun phrase of the keyword's first occurrence. A participle counts as a verb. */
export function isNounPhrase({ tokens }: Block, { spans: [span] }: Keyword): boolean {
  const tags = tokens.filter(({ start, end }) => end > span.start && start < span.end).flatMap((token) => token.tags);
  return tags.some((tag) => HEADS.includes(tag)) && !tags.some((tag) => BARRED.includes(tag));
}

/** Whether the keyword's first occurrence starts or ends inside one of the treebank's words. */
export function cutsWord({ tokens }: Block, { spans: [span] }: Keyword): boolean {
  return tokens.some(({ start, end }) => [span.start, span.end].some((edge) => edge > start && edge < end));
}
