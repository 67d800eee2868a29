import { hasListFooter } from './footers.js';

const REPLY = String.raw`re(?:\[\d+\])?|aw|sv|odp`;
const FORWARD = 'fwd?|wg|tr|rv';
/** A list's or a mail server's tag: [EXTERNAL]. */
const TAG = String.raw`(?:\[[^\]]{1,40}\] *)`;
const OPENING = String.raw`(?:\S{1,20} ?:\** )?${TAG}{0,3}`;

const LIST_TAG = new RegExp(`^${TAG}`);
const REPLY_SUBJECT = new RegExp(`^${TAG}{0,3}(?:${REPLY}) ?:`, 'i');
const FORWARD_SUBJECT = new RegExp(`^${OPENING}(?:${FORWARD}) ?:`, 'im');
const PREFIXES = new RegExp(String.raw`^(?:${TAG}{0,3}(?:${REPLY}|${FORWARD}) ?: *){1,20}${TAG}{0,3}|^\[ext\w*\]`, 'i');

export function isReply(subject: string): boolean {
  return subject.includes(':') && REPLY_SUBJECT.test(subject);
}

/** Takes a subject, or a header that has one among its lines. */
export function isForward(subject: string): boolean {
  return subject.includes(':') && FORWARD_SUBJECT.test(subject);
}

/** Where a title's own words begin, after what mail programs and lists put before a subject: "Re: Fwd:", "[users]". */
export function subjectStart(title: string, text: string): number {
  if (!title.includes(':') && !title.startsWith('[')) return 0;
  return PREFIXES.exec(title)?.[0].length ?? (hasListFooter(text) ? (LIST_TAG.exec(title)?.[0].length ?? 0) : 0);
}
