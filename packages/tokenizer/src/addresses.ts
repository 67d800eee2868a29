import { matchEnd } from './characters.js';

const URL_START =
  /[a-z]{2,12}:\/\/|www\.|mailto:|doi:\s?10\.|10\.\d{4,5}\/|[a-z]:\\|(?:[a-z\d-]{1,40}\.){1,5}[a-z]{2,6}\/(?!\w+\.js\b)/iy;
const PATH_START = /(?:\.{1,2}|~)\/\w|\/[\w.-]{1,40}\/|@\w/y;
const REST = /[^\s<>"“”。，、；！？（）]*/y;
const EMAIL = /[\w.+%-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}/iy;
// Lower case only, so that a name such as Amazon.com or ASP.NET stays a word.
const DOMAIN = /(?:[a-z\d-]{1,40}\.){1,5}(?:com|org|net|edu|gov|info|(?:co|ac|org|gov)\.[a-z]{2})(?![\w-]|\.[a-z])/y;
const TRAILING = ".,;:!?'’*_`]}»";

/** An address runs to the next space, less the punctuation of the sentence around it. */
function restEnd(text: string, start: number, from: number): number {
  let end = matchEnd(REST, text, from);
  const bracketed = text.slice(start, end).includes('(');
  while (end > from && (TRAILING.includes(text[end - 1]) || (text[end - 1] === ')' && !bracketed))) end--;
  return end;
}

/** The end of the URL, e-mail address or domain that starts with the word at `index`, or `index` itself. */
export function addressEnd(text: string, index: number): number {
  const url = matchEnd(URL_START, text, index);
  if (url > index) return restEnd(text, index, url);
  return Math.max(matchEnd(EMAIL, text, index), matchEnd(DOMAIN, text, index));
}

/** The end of the file path or @handle that starts with the symbol at `index`, or `index` itself. */
export function pathEnd(text: string, index: number): number {
  const path = matchEnd(PATH_START, text, index);
  return path > index ? restEnd(text, index, path) : index;
}
