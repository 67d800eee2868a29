declare module 'markdown-it-container' {
  export default function container(markdown: unknown, name: string, options: { validate(): boolean }): void;
}

declare module 'markdown-it-footnote' {
  export default function footnote(markdown: unknown): void;
}

declare module 'html-encoding-sniffer' {
  export default function sniff(
    bytes: Uint8Array,
    options: { transportLayerEncodingLabel?: string; defaultEncoding?: string },
  ): string;
}

declare module '@mozilla/readability/JSDOMParser.js' {
  export interface Node {
    /** Null for text. */
    localName: string | null;
    textContent: string;
    childNodes: Node[];
    remove(): void;
  }

  export interface Element extends Node {
    localName: string;
    id: string;
    className: string;
    parentNode: Element | null;
    children: Element[];
    appendChild(node: Node): void;
    getElementsByTagName(name: string): Element[];
    getAttribute(name: string): string | undefined;
    setAttribute(name: string, value: string): void;
    removeAttribute(name: string): void;
  }

  export interface Document {
    body: Element;
    createElement(name: string): Element;
    createTextNode(text: string): Node;
  }

  export default class JSDOMParser {
    parse(xml: string): Document;
  }
}
