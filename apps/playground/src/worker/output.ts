import type { Language } from '@keygist/all';
import type { Format } from '@keygist/render';
import type { Quoting } from '../messages.js';

export function quotingFor({ code, direction }: Language): Quoting {
  // An undetermined language may run either way.
  return { lang: code, dir: code === 'und' ? 'auto' : direction };
}

export function written<Result>({ head, render, tail }: Format<Result>, result: Result): string {
  return head + render(result) + tail;
}

export function linesOf(phrases: readonly { text: string }[]): string {
  return phrases.map(({ text }) => `${text}\n`).join('');
}
