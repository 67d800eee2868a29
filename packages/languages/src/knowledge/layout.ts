import { NONE } from './none.js';

/**
 * The words that show a part of a text not to be its content. Each pattern is tried where a line or a sentence begins,
 * so it needs no `^`; `$` is the end of that line.
 */
export interface Layout {
  /** Labels before a colon that name no speaker: `note`, `ingredients`. */
  readonly plainLabels: ReadonlySet<string>;
  /** Words by which a speaker means herself: `i`, `we`. */
  readonly firstPersons: ReadonlySet<string>;
  /** Words that a chat program puts around a speaker's name, anywhere in a label: "From … to Everyone". It has the `g` flag. */
  readonly labelWords: RegExp | undefined;
  /** A line or a message that a chat or meeting program wrote: "This message was deleted". */
  readonly chatEvent: RegExp | undefined;
  /** What mail programs in this language call a header's fields, beside the standard names: `von`, `betreff`. */
  readonly mailFields: ReadonlySet<string>;
  /** A line that greets: "Dear Ann,". */
  readonly greeting: RegExp | undefined;
  /** A line that closes a letter: "Kind regards,". */
  readonly signOff: RegExp | undefined;
  /** A line that introduces a quoted message: "On Monday, Ann wrote:". */
  readonly attribution: RegExp | undefined;
  /** Words anywhere in a short note that pass on the message under it: "FYI". */
  readonly forwarding: RegExp | undefined;
  /** Words anywhere in a paragraph under a signature that make it small print: "registered office". */
  readonly smallPrint: RegExp | undefined;
  /** The start of a paragraph that is a caption or points elsewhere: "Figure 2:", "Read more:". */
  readonly caption: RegExp | undefined;
  /** The start of a picture's credit, which makes a caption of the paragraph that it ends: "(Photo:". */
  readonly credit: RegExp | undefined;
  /** The start of a sentence that is a notice, as is the rest of its paragraph: "All rights reserved". */
  readonly notice: RegExp | undefined;
  /** Headings over a paper's abstract, over its paragraph of thanks, and over a list of references. */
  readonly abstractHeading: RegExp | undefined;
  readonly thanksHeading: RegExp | undefined;
  readonly referencesHeading: RegExp | undefined;
  /** What a wiki or a transcriber puts in brackets, anywhere: "[edit]", "(Applause)". It has the `g` flag. */
  readonly editorialMarks: RegExp | undefined;
}

export const LAYOUT: Layout = {
  plainLabels: NONE,
  firstPersons: NONE,
  labelWords: undefined,
  chatEvent: undefined,
  mailFields: NONE,
  greeting: undefined,
  signOff: undefined,
  attribution: undefined,
  forwarding: undefined,
  smallPrint: undefined,
  caption: undefined,
  credit: undefined,
  notice: undefined,
  abstractHeading: undefined,
  thanksHeading: undefined,
  referencesHeading: undefined,
  editorialMarks: undefined,
};
