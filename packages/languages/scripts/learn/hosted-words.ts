import type { TreebankSentence } from './treebank.js';

/** A noun or adjective as it is written, and without its clitics. */
export interface HostedWord {
  readonly form: string;
  readonly host: string;
}

const NOMINAL = /^(?:NOUN|PROPN|ADJ)$/;
const PROCLITIC = /^(?:ADP|CCONJ|SCONJ|PART)$/;
const PARTICLES =
  /^(?:[이가은는을를의에와과도만로나란랑]|으로|에서|에게|까지|부터|보다|처럼|마다|조차|만큼|한테|이나|이란|(?:으?로)(?:서|써|부터))$/;

/** A Hebrew token has a tag and a lemma for each of its parts. */
function hebrewWords({ tokens }: TreebankSentence): HostedWord[] {
  return tokens.flatMap(([form, tag, lemma]) => {
    const tags = tag.split('+');
    if (!tags.some((one) => NOMINAL.test(one))) return [];
    const clitics = lemma
      .split('+')
      .slice(
        0,
        tags.findIndex((one) => !PROCLITIC.test(one)),
      )
      .join('');
    return form.startsWith(clitics) ? [{ form, host: form.slice(clitics.length) }] : [];
  });
}

/** Arabic clitics are tokens of their own, with no space after them. */
function arabicWords({ text, tokens }: TreebankSentence): HostedWord[] {
  return tokens.flatMap(([host, tag], at) => {
    if (!NOMINAL.test(tag)) return [];
    let form = host;
    for (let before = at - 1; /^[وفبكل]$/.test(tokens[before]?.[0] ?? ''); before--) form = tokens[before][0] + form;
    if (!text.includes(form)) return [];
    // After the preposition ل, the article is a second ل.
    const bare = form.endsWith(`ل${host}`) ? host.replace(/^ل/, '') : host;
    return [{ form: form.replace(/\p{M}+$/u, ''), host: bare.replace(/\p{M}+$/u, '') }];
  });
}

/** A Korean lemma lists the morphemes. A noun with a particle may have the tag of its role, such as ADV. */
function koreanWords({ tokens }: TreebankSentence): HostedWord[] {
  return tokens.flatMap(([form, tag, lemma]) => {
    const parts = lemma.split('+');
    if (parts.join('') !== form) return [];
    while (parts.length > 1 && PARTICLES.test(parts[parts.length - 1])) parts.pop();
    const host = parts.join('');
    const isNoun = /^(?:NOUN|PROPN)$/.test(tag) || (/^(?:ADV|CCONJ)$/.test(tag) && host !== form);
    return isNoun ? [{ form, host }] : [];
  });
}

function turkishWords({ tokens }: TreebankSentence): HostedWord[] {
  return tokens.flatMap(([form, tag, lemma]) => {
    if (!NOMINAL.test(tag) || !/.['’]./.test(form)) return [];
    return [{ form, host: lemma.length === form.length ? form : form.replace(/['’][^'’]*$/, '') }];
  });
}

/** For each language with clitics, how to read them from its treebanks. */
export const HOSTED_WORDS = new Map([
  ['ar', arabicWords],
  ['he', hebrewWords],
  ['ko', koreanWords],
  ['tr', turkishWords],
]);
