import { KeygistError } from '@keygist/core';
import { Parser } from 'htmlparser2';

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  open(name: string, attributes: Attributes): void;
  text(text: string): void;
  close(name: string): void;
}

export interface StatedTitles {
  title?: string;
  /** The title that the page offers for sharing, which seldom has the site's name in it. */
  sharedTitle?: string;
}

const NOT_PROSE = new Set(
  (
    'audio button canvas datalist figcaption iframe math noembed noframes noscript object rp rt script select style ' +
    'svg template textarea title video xml'
  ).split(' '),
);
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const HIDDEN_CLASS = /(^|\s)(sr-only|visually-?hidden|screen-reader-text|headerlink|mw-editsection)(\s|$)/;
/** What syntax highlighters call a `pre` or its wrapper. Any other `pre` without `code` in it may well be prose. */
const CODE_CLASS = /(^|\s)(highlight|codehilite|sourceCode|prettyprint|programlisting|lang(uage)?-\w+|brush:)/;

/** A link to a heading or a footnote, which is no part of the sentence. */
const LINK_MARK = /^([#¶§↩↑^]|\[\d+\])$/;

/** The parser's cost for each tag grows with the depth. Browsers stop nesting at 512. */
const MAX_DEPTH = 10_000;

function isUnseen(name: string, { hidden, style = '', class: classes = '' }: Attributes): boolean {
  if (name === 'html' || name === 'body') return false;
  // What is hidden until found is a folded section, which a search of the page opens.
  const isHidden = hidden !== undefined && hidden !== 'until-found';
  return NOT_PROSE.has(name) || isHidden || HIDDEN_STYLE.test(style) || HIDDEN_CLASS.test(classes);
}

/** Goes through the tags and the text that a reader sees as prose: no scripts, captions, code blocks or hidden parts. */
export function visitProse(html: string, visitor: Visitor): StatedTitles {
  const titles: StatedTitles = {};
  let depth = 0;
  /** The depth at which each of these states began, or zero outside it. */
  const since = { unseen: 0, link: 0, title: 0, pre: 0, code: 0 };
  const handlers = {
    onopentag(name: string, attributes: Attributes): void {
      if (++depth > MAX_DEPTH) {
        throw new KeygistError(
          'INPUT_TOO_LARGE',
          `tags are nested over ${MAX_DEPTH} deep; close those that are left open`,
        );
      }
      if (since.unseen) return;
      if (name === 'title' && titles.title === undefined) since.title = depth;
      if (name === 'meta' && attributes.property === 'og:title') titles.sharedTitle = attributes.content;
      if (name === 'a') since.link ||= depth;
      if (name === 'pre') since.pre ||= depth;
      if (!since.code && (name === 'pre' || name === 'div') && CODE_CLASS.test(attributes.class ?? ''))
        since.code = depth;
      if (isUnseen(name, attributes) || (since.pre && (name === 'code' || since.code))) since.unseen = depth;
      else visitor.open(name, attributes);
    },
    ontext(text: string): void {
      if (since.title) titles.title = (titles.title ?? '') + text;
      if (!since.unseen && !(since.link && LINK_MARK.test(text))) visitor.text(text);
    },
    onclosetag(name: string): void {
      if (!since.unseen) visitor.close(name);
      if (since.unseen === depth) since.unseen = since.title = 0;
      if (since.link === depth) since.link = 0;
      if (since.pre === depth) since.pre = 0;
      if (since.code === depth) since.code = 0;
      depth--;
    },
  };
  new Parser(handlers, { recognizeSelfClosing: true }).end(html);
  return titles;
}
