import type { Document, Keyword, Tagger, TitledText } from '@keygist/core';
import { pooled } from '@keygist/core/internal';
import { PhraseTree } from './phrase-tree.js';
import { rolesOf } from './roles.js';
import type { SampledGroup } from './sample.js';
import { salienceIn } from './salience.js';
import { forEachPhrase } from './shapes.js';
import { stockOf } from './stock.js';

/** A text of up to this many words is about any phrase that it holds. A longer one must repeat it to match. */
const SHORT_TEXT = 150;
/** With no other group to rule the common words out, a lone word must earn its place harder. */
const STRICTNESS = 2.5;
/** Of a very long text, only this many tokens propose phrases. */
const MOST_TOKENS = 100_000;

/** How a collection's items are read. */
export interface Reader<Item> {
  read(item: Item): Document;
  /** Without a tagger, a phrase is a run of content words. */
  taggerOf(document: Document): Tagger | undefined;
  /** A text's few best keywords. Where there is no other group to compare with, they tell its subject from its wording. */
  keywordsOf(document: Document): readonly Keyword[];
}

export interface SurveyedText<Item> {
  readonly item: Item;
  readonly stems: readonly number[];
  /** The places where a phrase reads as a whole, each as `WHOLE` numbers: the phrase, its tokens, and its worth. */
  readonly wholes: readonly number[];
}

export const WHOLE = 4;

export interface SurveyedGroup<Item> {
  /** How many texts the group has, of which `texts` may be a sample. */
  readonly size: number;
  readonly texts: readonly SurveyedText<Item>[];
}

/** The phrases of a sample, and how common each is in the whole collection. */
export class Survey<Item extends TitledText> {
  readonly tree = new PhraseTree();
  readonly groups: readonly SurveyedGroup<Item>[];
  /** For each phrase, an estimate of how many of all the texts are about it. */
  readonly totals: Float64Array;
  /** For each phrase, how many of the sample's texts hold it. */
  readonly holders: Int32Array;
  readonly size: number;
  /** Whether there is only one group. */
  readonly alone: boolean;

  constructor(
    sampled: readonly SampledGroup<Item>[],
    private readonly reader: Reader<Item>,
  ) {
    this.alone = sampled.length === 1;
    const everyItem = sampled.flatMap(({ items }) => items);
    const findStock = stockOf(everyItem, reader);
    const survey = (item: Item): SurveyedText<Item> => pooled(() => this.survey(item, findStock));
    this.groups = sampled.map(({ size, items }) => ({ size, texts: items.map(survey) }));
    this.tree.close();
    this.size = sampled.reduce((sum, { size }) => sum + size, 0);
    this.totals = new Float64Array(this.tree.size);
    this.holders = new Int32Array(this.tree.size);
    for (const { size, texts } of this.groups) {
      for (const text of texts) {
        for (const [phrase, weight] of this.weightsIn(text)) {
          this.totals[phrase] += (weight * size) / texts.length;
          this.holders[phrase]++;
        }
      }
    }
  }

  /** How much the text is about each phrase that it holds, from 0 to 1. */
  weightsIn({ stems }: SurveyedText<Item>): Map<number, number> {
    const weights = new Map<number, number>();
    const each = SHORT_TEXT / stems.length;
    this.tree.forEachIn(stems, (phrase) => weights.set(phrase, Math.min(1, (weights.get(phrase) ?? 0) + each)));
    return weights;
  }

  private survey(item: Item, findStock: (document: Document) => (token: number) => boolean): SurveyedText<Item> {
    const { reader, tree } = this;
    const document = reader.read(item);
    const text = tree.read(document);
    const isStock = findStock(document);
    const roles = rolesOf(document, reader.taggerOf(document)).slice(0, MOST_TOKENS);
    const salience = this.alone ? salienceIn(document, roles, reader.keywordsOf(document)) : undefined;
    const wholes: number[] = [];
    forEachPhrase(document, roles, (start, end, worth) => {
      if (isStock(start)) return;
      const weighed = salience ? worth ** STRICTNESS * salience(start, end) : worth;
      wholes.push(tree.add(text, start, end), start, end, weighed);
    });
    return { item, stems: text.stems, wholes };
  }
}
