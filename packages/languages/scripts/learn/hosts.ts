/** Learns the words that stand with no clitic, as far as a language's patterns for clitics need them. */
import { languages } from '@keygist/languages/all';
import type { Language } from '../../src/language.js';
import { HOSTED_WORDS, type HostedWord } from './hosted-words.js';
import { readTreebank, tally, writeLists } from './treebank.js';

/** A host is listed if it looks as if it had a clitic, or if it would keep a doubtful one unless it were known. */
function isNeeded(host: string, { suffixes, doubtfulSuffixes, doubtfulPrefixes }: Language): boolean {
  if (doubtfulPrefixes) return host.length > 2;
  return host.length === 1 || Boolean(suffixes?.test(host) || doubtfulSuffixes?.test(host));
}

function learnHosts(words: readonly HostedWord[], language: Language): string[] {
  const balance = new Map<string, number>();
  for (const { form, host } of words) {
    tally(balance, host);
    if (form !== host) tally(balance, form, -1);
  }
  const hosts = [...balance].filter(([, count]) => count > 0).map(([host]) => host);
  const needed = hosts.filter(
    (host) => /^\p{Lo}+$/u.test(host) && !language.stopwords.has(host) && isNeeded(host, language),
  );
  // Hosts are looked up by their keys, so one spelling of each is enough.
  const longestFirst = needed.sort((one, other) => other.length - one.length);
  return [...new Map(longestFirst.map((host) => [language.fold(host), host])).values()].sort();
}

for (const [code, wordsOf] of HOSTED_WORDS) {
  const language = languages.get(code);
  if (language?.doubtfulPrefixes ?? language?.doubtfulSuffixes)
    writeLists('hosts', code, { hosts: learnHosts(readTreebank(code).flatMap(wordsOf), language) });
}
