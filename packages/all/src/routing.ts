import type { Document, Extractor } from '@keygist/core';
import { EXTRACTOR_RULES } from '@keygist/core/internal';
import type { RankerModel } from '@keygist/learned-ranker';
import { extractorFor, type KeywordMethod, type Methods } from './methods.js';
import { type NamedOptions, taggerNames, taggerOn } from './names.js';

type Member = KeywordMethod | Extractor;
type Intersection<Union> = (Union extends unknown ? (all: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type DeclaredBy<Method> = Method extends Extractor<infer Own> ? Partial<Own> : unknown;
type MemberOptions = Omit<Intersection<DeclaredBy<Methods[KeywordMethod]>>, 'extractors'>;
type WithMembers<Own> = 'extractors' extends keyof Own
  ? Omit<Own, 'extractors'> & MemberOptions & { readonly extractors?: readonly Member[] }
  : Own;

/** The options that only this method takes. One that has members also takes theirs, and the members by name. */
export type OwnOptions<Method> = Method extends KeywordMethod
  ? WithMembers<DeclaredBy<Methods[Method]>>
  : WithMembers<DeclaredBy<Method>>;

/** What is read here of any call's options. The method checks them all. */
export interface GivenOptions extends NamedOptions {
  readonly method?: string | Extractor;
  readonly extractors?: unknown;
  readonly model?: RankerModel;
}

function declares(extractor: Extractor, option: string): boolean {
  return Object.hasOwn(extractor.options, option);
}

/** The members that the caller names, or else the method's usual ones. Most methods have none. */
function membersOf(extractor: Extractor, named: unknown): readonly Extractor[] | undefined {
  const usual = (extractor.options as GivenOptions).extractors;
  const members = usual && (named ?? usual);
  return Array.isArray(members) ? members.map((member) => extractorFor(member)) : undefined;
}

/** Whether the option is the method's own, or that of one of its members. */
export function takesOption(extractor: Extractor, option: string, { extractors }: GivenOptions): boolean {
  return [extractor, ...(membersOf(extractor, extractors) ?? [])].some((taker) => declares(taker, option));
}

/** Moves each option that members declare to those members. The method keeps it only if it declares it too. */
function handToMembers(extractor: Extractor, options: Record<string, unknown>): void {
  const members = membersOf(extractor, options.extractors);
  if (!members) return;
  const own = Object.entries(options).filter(([option]) => !Object.hasOwn(EXTRACTOR_RULES, option));
  options.extractors = members.map((member) => {
    const taken = own.filter(([option]) => option !== 'extractors' && declares(member, option));
    for (const [option] of taken) if (!declares(extractor, option)) options[option] = undefined;
    return taken.length > 0 ? member.with(Object.fromEntries(taken)) : member;
  });
}

/** The options as the small packages take them: each name as its object, and a member's options with that member. */
export function route(
  document: Document,
  options: GivenOptions,
  extractor?: Extractor,
): Record<string, unknown> | undefined {
  let routed: Record<string, unknown> | undefined;
  for (const name in options) {
    const value = options[name as keyof GivenOptions];
    if (name !== 'method' && name !== 'language' && value !== undefined) (routed ??= {})[name] = value;
  }
  const { model = (extractor?.options as GivenOptions | undefined)?.model } = options;
  const asked = options.tagger ?? extractor?.options.tagger ?? taggerNames.find((name) => name === model?.tagger);
  const tagger = taggerOn(document, asked);
  if (routed || tagger) (routed ??= {}).tagger = tagger;
  if (routed && extractor) handToMembers(extractor, routed);
  return routed;
}
