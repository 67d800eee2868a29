import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { KeygistError } from '@keygist/core';
import PostalMime, { type Address, type Email } from 'postal-mime';
import { tidy, withLineFeeds } from '../article.js';
import { bytesOf, CARRIAGE_RETURN, LINE_FEED } from '../bytes.js';
import { decodeText } from '../decode.js';
import type { Article } from '../types.js';
import { blocksOf } from './html-blocks.js';

const LONGEST_STUB = 500;
const STUB_RATIO = 4;

function addressesOf(addresses: Address[] = []): string {
  return addresses.map(({ address, name }) => address || name).join(', ');
}

/** Quoted replies get the marks that plain mail gives them, so that they are known for what they are. */
function textOfHtml(html: string): string {
  return blocksOf(html)
    .map(({ text, quoted }) => (quoted ? text.replace(/^/gm, '> ') : text))
    .join('\n\n');
}

/** The plain version, unless it is missing or only points to the one in HTML, as a newsletter's may. */
function bodyOf(plain: string, html: string): string {
  if (plain.length > LONGEST_STUB) return plain;
  const rich = textOfHtml(html);
  return rich.length > STUB_RATIO * plain.length ? rich : plain;
}

/** The message as mail programs send it: with no byte-order mark, no blank line before its headers, and line feeds. */
function asSent(saved: Uint8Array): Uint8Array {
  const bytes = getBOMEncoding(saved) ? bytesOf(decodeText(saved, undefined)) : saved;
  const message = bytes.subarray(bytes.findIndex((byte) => byte > 0x20));
  return message.includes(LINE_FEED) ? message : message.map((byte) => (byte === CARRIAGE_RETURN ? LINE_FEED : byte));
}

async function parse(bytes: Uint8Array): Promise<Email> {
  const email = await PostalMime.parse(asSent(bytes)).catch((error: Error) => {
    throw new KeygistError('DAMAGED_FILE', `the message cannot be read (${error.message}); export it again`);
  });
  if (email.headers.some(({ key }) => /^(from|to|subject|date|content-type)$/.test(key))) return email;
  throw new KeygistError('DAMAGED_FILE', 'this has no mail headers; export the message again, or name the file .txt');
}

/** A message's body without its attachments, and its subject as the title. The message names its own encoding. */
export async function read(bytes: Uint8Array): Promise<Article> {
  const { subject = '', text: plain = '', html = '', from, to, date, messageId, attachments } = await parse(bytes);
  const text = bodyOf(withLineFeeds(plain.trim()), html);
  if (!text && attachments.some(({ mimeType }) => /pkcs7-mime|pgp-encrypted/.test(mimeType))) {
    throw new KeygistError('NO_TEXT', 'the message is encrypted; save a decrypted copy');
  }
  const title = tidy(subject);
  const fields = {
    from: addressesOf(from && [from]),
    to: addressesOf(to),
    date: date ?? '',
    subject: title,
    'message-id': messageId ?? '',
  };
  return { ...(title && { title }), text, fields };
}
