import { expect, it } from 'vitest';
import { articleIn, entriesOf, outcomes, read, streamOf } from './fixtures.js';

const HEAD = 'From: Ann <ann@example.org>\r\nSubject: =?utf-8?Q?Mar=C3=A9e?=\r\nMIME-Version: 1.0\r\n';
const parts = (kind: string, ...bodies: string[]) =>
  `Content-Type: multipart/${kind}; boundary=x\r\n\r\n${bodies.map((body) => `--x\r\n${body}\r\n`).join('')}--x--\r\n`;
const PLAIN = 'Content-Type: text/plain\r\n\r\nWe sail.';
const HTML = 'Content-Type: text/html\r\n\r\n<style>p{}</style><p>We <b>sail</b>.</p>';

it.each([
  ['plain text', PLAIN, 'We sail.'],
  ['HTML alone', `${HTML}<blockquote>When?<br>Say.</blockquote>`, 'We sail.\n\n> When?\n> Say.'],
  ['both', parts('alternative', PLAIN, HTML), 'We sail.'],
  [
    'a plain part that only points to the HTML',
    parts('alternative', 'Content-Type: text/plain\r\n\r\nSee HTML.', HTML + '<p>We sail.</p>'.repeat(4)),
    Array(5).fill('We sail.').join('\n\n'),
  ],
  [
    'an attachment',
    parts('mixed', HTML, 'Content-Type: text/csv\r\nContent-Disposition: attachment\r\n\r\na,b'),
    'We sail.',
  ],
  ['its own encoding', 'Content-Type: text/plain; charset=iso-8859-1\r\n\r\nCaf\xe9', 'Café'],
])('reads a message with %s, named or not', async (_, body, text) => {
  for (const name of ['a.eml', 'stdin']) {
    expect(await articleIn(name, Buffer.from(HEAD + body, 'latin1'))).toEqual({ title: 'Marée', text });
  }
});

it.each([
  ['We sail.\n\nIn May.', 'DAMAGED_FILE'],
  [`${HEAD}Content-Type: application/pkcs7-mime\r\n\r\nabcd`, 'NO_TEXT'],
])('refuses %j', async (content, code) => {
  await expect(articleIn('a.eml', content)).rejects.toThrow(code);
});

const SEPARATOR = 'From ann@example.org Mon May  3 08:00:00 2021\n';
const MAILBOX = [
  'From: a@example.org\nSubject: One\n\n>From now on.\n\nFrom 9:00 we sail.\n',
  'no mail',
  'From: b@example.org\n\nTwo',
]
  .map((message) => `${SEPARATOR}${message}\n`)
  .join('');

it('gives a record for each message of a mailbox, however the bytes are cut', async () => {
  for (const size of [1, 7, 1000]) {
    const entries = await entriesOf(streamOf(MAILBOX, size));
    expect(outcomes(entries)).toEqual(['From now on.\n\nFrom 9:00 we sail.', 'DAMAGED_FILE at stdin:9', 'Two']);
  }
});

it("offers a message's headers as fields", async () => {
  const [first] = await read('a.mbox', MAILBOX, { groupField: 'From' });
  expect(first).toMatchObject({ id: 'a.mbox:1', title: 'One', group: 'a@example.org' });
});

it.each([
  ['carriage returns alone', (message: string) => message.replaceAll('\r\n', '\r')],
  ['a blank first line', (message: string) => `\r\n${message}`],
  ['UTF-16', (message: string) => Buffer.from(`\ufeff${message}`, 'utf16le')],
])('reads a message saved with %s', async (_, save) => {
  expect(await articleIn('a.eml', save(HEAD + PLAIN))).toEqual({ title: 'Marée', text: 'We sail.' });
});
