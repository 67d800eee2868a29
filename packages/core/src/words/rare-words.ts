import { Flag, Kind, type TokenBuffer } from '@keygist/tokenizer';
import { fingerprintOf, FingerprintTable } from './fingerprint-table.js';

/** The most different spellings that one document is read with. Every method keeps something for each. */
export const MOST_SPELLINGS = 500_000;

/** The word that stands for all those that are left unread. */
export const UNREAD = '\ufffd';

/** Visits each different fingerprint with its count. `sorted` holds the two halves of each, with equal ones together. */
function forEachSpelling(sorted: Int32Array, visit: (count: number, low: number, high: number) => void): void {
  for (let at = 0, next = 0; at < sorted.length; at = next) {
    while (sorted[next] === sorted[at] && sorted[next + 1] === sorted[at + 1]) next += 2;
    visit((next - at) / 2, sorted[at], sorted[at + 1]);
  }
}

/** The commonest spellings, as far as they fill half of the room. */
function commonestSpellings({ fingerprints, count: tokens }: TokenBuffer): FingerprintTable {
  const sorted = fingerprints.slice(0, 2 * tokens);
  new BigInt64Array(sorted.buffer).sort();
  const room = MOST_SPELLINGS / 2;
  // No more spellings than there is room for can reach the last count.
  const withCount = new Int32Array(Math.ceil(tokens / room) + 1);
  forEachSpelling(sorted, (count) => withCount[Math.min(count, withCount.length - 1)]++);
  let least = withCount.length;
  for (let taken = 0; least > 1 && (taken += withCount[least - 1]) <= room;) least--;
  const table = new FingerprintTable();
  forEachSpelling(sorted, (count, low, high) => count >= least && table.add(low, high, 0));
  return table;
}

/**
 * Bounds the memory of a text such as a dump of random keys. Its commonest spellings are kept, then others as they first
 * appear. Any token left over is data, as an address is: it stays in its sentence, and is in no phrase.
 */
export function leaveRareWordsUnread(tokens: TokenBuffer): void {
  const { fingerprints, flags, count } = tokens;
  const kept = commonestSpellings(tokens);
  const unread = fingerprintOf(UNREAD);
  for (let token = 0; token < count; token++) {
    const low = fingerprints[2 * token];
    const high = fingerprints[2 * token + 1];
    if (kept.numberAt(kept.slotOf(low, high)) >= 0) continue;
    if (kept.size < MOST_SPELLINGS) {
      kept.add(low, high, 0);
    } else {
      fingerprints.set(unread, 2 * token);
      flags[token] = (flags[token] & ~(Flag.Kind | Flag.Broken)) | Kind.Address;
    }
  }
}
