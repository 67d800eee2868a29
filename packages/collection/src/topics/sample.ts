import type { TitledText } from '@keygist/core';
import { Groups } from '../groups.js';

/** In characters. A collection up to this size is kept whole. */
const BUDGET = 6_000_000;
/** What a text costs beside its characters. */
const TEXT_COST = 20;
/** However many groups there are, each keeps about this many texts or more. */
const FEWEST = 20;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export interface GroupedText extends TitledText {
  readonly group?: unknown;
}

export interface SampledGroup<Item> {
  /** How many texts the group has in all. */
  size: number;
  items: Item[];
  /** Each item's lot, from 0 to 1. Those under `rate` are kept. */
  lots: number[];
  rate: number;
  cost: number;
}

function costOf({ title, text }: TitledText): number {
  return TEXT_COST + text.length + (title?.length ?? 0);
}

/** Keeps an even spread of each group's texts, in bounded memory. The largest groups are thinned first. */
export class Sample<Item extends GroupedText> {
  readonly groups = new Groups<SampledGroup<Item>>(() => ({ size: 0, items: [], lots: [], rate: 1, cost: 0 }));
  /** Whether every text is still in it. */
  whole = true;
  private cost = 0;
  private budget = BUDGET;
  private groupBudget = BUDGET;

  /** Texts that are not `grouped` make one group, even if there are none. */
  constructor(grouped: boolean) {
    if (!grouped) this.groups.of(undefined);
  }

  add(item: Item): void {
    const group = this.groups.of(item.group);
    const lot = (group.size++ * GOLDEN_RATIO) % 1;
    if (lot >= group.rate) return;
    group.items.push(item);
    group.lots.push(lot);
    group.cost += costOf(item);
    this.cost += costOf(item);
    if (this.cost > this.budget) this.shrink();
  }

  private shrink(): void {
    const groups = this.groups.sorted().map(([, group]) => group);
    for (; this.groupBudget >= 1; this.groupBudget /= 2) {
      for (const group of groups)
        while (group.cost > this.groupBudget && group.items.length >= 2 * FEWEST) this.halve(group);
      if (this.cost <= 0.9 * BUDGET) break;
    }
    this.budget = Math.max(BUDGET, 1.1 * this.cost);
  }

  private halve(group: SampledGroup<Item>): void {
    group.rate /= 2;
    group.items = group.items.filter((_, at) => group.lots[at] < group.rate);
    group.lots = group.lots.filter((lot) => lot < group.rate);
    this.cost -= group.cost;
    group.cost = group.items.reduce((sum, item) => sum + costOf(item), 0);
    this.cost += group.cost;
    this.whole = false;
  }
}
