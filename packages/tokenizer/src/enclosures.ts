const OPENER = /[《〈『【「]/;
/** Inline code, the title of a work, or Japanese speech that its sentence goes on from: 「…。」と言った. */
const ENCLOSURE =
  /(?<![`\p{L}])(``?)(?![`\s])[^`\n]{1,200}(?<!\s)\1(?![`\p{L}])|《[^《》\n]{1,80}》|〈[^〈〉\n]{1,80}〉|[『【][^『』【】\n]{1,40}[』】](?=[^\s『「])|「[^「」\n]{1,200}」(?=[とっのはがをにでもやな])/gu;

/** The stretches of a text within which no mark ends a sentence. They must be asked for in reading order. */
export class Enclosures {
  private readonly text: string;
  private start: number;
  private end: number;

  constructor(text: string) {
    this.text = text;
    this.start = this.end = text.includes('`') || OPENER.test(text) ? 0 : text.length;
  }

  holds(index: number): boolean {
    while (this.end <= index) this.findNext();
    return this.start < index;
  }

  private findNext(): void {
    ENCLOSURE.lastIndex = this.end;
    const match = ENCLOSURE.exec(this.text);
    this.start = match ? match.index : this.text.length;
    this.end = match ? ENCLOSURE.lastIndex : this.text.length;
  }
}
