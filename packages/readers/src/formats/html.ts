import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { KeygistError } from '@keygist/core';
import sniffEncoding from 'html-encoding-sniffer';
import { articleOf } from '../article.js';
import { notDecodable } from '../decode.js';
import { checkTextSize, MAX_ENCODED_BYTES, tooLarge } from '../limits.js';
import type { Article, ReadOptions } from '../types.js';
import { findArticle } from './html-article.js';
import { outlineOf } from './html-outline.js';
import { titleOf, withoutTitles } from './html-title.js';

function decodePage(bytes: Uint8Array, encoding: string | undefined): string {
  if (bytes.length > MAX_ENCODED_BYTES) throw tooLarge();
  const sniffed = sniffEncoding(bytes, { transportLayerEncodingLabel: encoding, defaultEncoding: 'UTF-8' });
  return checkTextSize(legacyHookDecode(bytes, sniffed));
}

/** A browser shows a stray bad byte as U+FFFD and goes on. Where they stand for most letters past ASCII, words are lost. */
function isMisdecoded(text: string): boolean {
  const lost = text.length - text.replaceAll('\ufffd', '').length;
  return lost > 1 + text.length / 300 && lost * 2 > text.replace(/[\0-~]+/g, '').length;
}

/** The article of a web page or fragment, without what surrounds it. */
export function read(bytes: Uint8Array, { encoding }: ReadOptions): Article {
  const outline = outlineOf(decodePage(bytes, encoding));
  const { blocks: page, document } = outline;
  if (page.length === 0) {
    throw new KeygistError(
      'NO_TEXT',
      'the page holds no text; if scripts fill it in, save it from a browser once it has loaded',
    );
  }
  const found = document ? findArticle(document) : [];
  const title = titleOf(outline, page, found.length > 0 ? found : page);
  const article = withoutTitles(found, title, outline);
  // A page of nothing but links under its headline is still about something.
  const texts = (article.length > 0 ? article : withoutTitles(page, title, outline)).map(({ text }) => text);
  if (encoding === undefined && isMisdecoded(texts.join(''))) throw notDecodable();
  return articleOf(texts, title);
}
