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
