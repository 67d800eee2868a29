import { KeygistError } from '@keygist/core';
import { decodeHTMLStrict } from 'entities/decode';
import { joinLines, tidy, withLineFeeds } from '../article.js';
import type { Article } from '../types.js';

interface Cue {
  start: number;
  end: number;
  lines: string[];
}

interface Turn {
  voice: string | undefined;
  lines: string[];
  length: number;
}

const TIME = String.raw`(\d+(?::\d+){1,3}(?:[.,]\d+)?)`;
const TIMING = new RegExp(String.raw`^[^\S\n]*${TIME}[^\S\n]*[-–—]+>[^\S\n]*${TIME}.*`, 'm');
const VOICE_TAG = /<v(?:\.[^\s<>]*)?\s([^<>]*)>\s*/g;
/** Webex gives the speaker in the cue's name: 12 "Mira Holt" (4711). */
const NAMING_CUE = /\n\d+ "([^"<>\n]+)" \(\d+\) *\n$/;
const LONGEST_CUE_NAME = 200;
/** Styles, the times of single words, and descriptions of sound such as [Music]. */
const NOT_SPOKEN = /<rt>[^<]*|<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}|\[[^[\]]*\]|[♪♫]/gi;
const SOUND_LINE = /^(?:- ?)?\([^()]*\)$/;
/** A dash or chevrons for a new speaker, a name with a colon, or both. */
const TURN_OPENING =
  /^(>>+ ?|[-–—](?!\d) ?)?(?:\0([^\0]*)\0|(\p{Lu}[\p{L}.'’-]*(?:,? [\p{Lu}\d(][\p{L}\d.'’/()-]*){0,3}): )?/u;
/** Where nearly every cue has a name, as a meeting's do, a name may be anything: "jo's phone". */
const NAMED_OPENING = /^()(?:\0([^\0]*)\0|([^:]{1,60}): )?/;
const NAMED_SHARE = 0.9;
const SENTENCE_END = /[.!?…。！？؟।]/;

/** Rolling captions follow each other at once. Words said again after a longer gap are a true repeat. */
const ROLLING_SECONDS = 0.1;
const PAUSE_SECONDS = 2;
/** Automatic captions have no full stops, so they are cut at the first cue past a long sentence's length. */
const SENTENCE_LENGTH = 120;

function secondsOf(time: string): number {
  return time.split(':').reduce((sum, part) => sum * 60 + Number(part.replace(',', '.')), 0);
}

/** A voice's name is set between NULs, which no tag or entity can give. */
function linesOf(payload: string): string[] {
  return payload
    .replaceAll('\0', '')
    .replace(VOICE_TAG, '\n\0$1\0')
    .replace(NOT_SPOKEN, '')
    .split(/\n|\\N/)
    .map((line) => tidy(decodeHTMLStrict(line)))
    .filter((line) => line && !SOUND_LINE.test(line));
}

function cuesOf(source: string): Cue[] {
  const [head, ...parts] = source.split(TIMING);
  if (parts.length === 0 && !/^\s*(WEBVTT|$)/.test(head)) {
    const message =
      'no line such as "00:00:01,000 --> 00:00:04,000" starts a cue; save it as SRT, WebVTT or plain text';
    throw new KeygistError('DAMAGED_FILE', message);
  }
  // After a cue come notes and the next one's name in WebVTT, and the next one's number in SRT.
  const after = /^\s*WEBVTT/.test(head) ? /\n\n(?:(?:NOTE|STYLE|REGION)\b[^]*|.+\n$)/ : /\n[^\S\n]*\d+\s*\n$/;
  const cues: Cue[] = [];
  for (let index = 0; index < parts.length; index += 3) {
    const payload =
      index + 3 < parts.length ? parts[index + 2].replace(after, '') : parts[index + 2].split('\n\nNOTE')[0];
    const voice = NAMING_CUE.exec((index > 0 ? parts[index - 1] : head).slice(-LONGEST_CUE_NAME))?.[1];
    const lines = linesOf(voice && !payload.trimStart().startsWith(`${voice}: `) ? `<v ${voice}>${payload}` : payload);
    cues.push({ start: secondsOf(parts[index]), end: secondsOf(parts[index + 1]), lines });
  }
  return cues;
}

/** A rolling caption repeats the last lines of the cue before it, or makes its last line longer. */
function newLines({ start, lines }: Cue, previous: Cue | undefined): string[] {
  if (!previous || start - previous.end > ROLLING_SECONDS) return lines;
  for (let count = Math.min(lines.length, previous.lines.length, 4); count > 0; count--) {
    const [before, now] = [previous.lines.slice(-count).join(' '), lines.slice(0, count).join(' ')];
    if (now === before) return lines.slice(count);
    const grows = now.startsWith(`${before} `) && !SENTENCE_END.test(before.slice(-1));
    if (grows) return [now.slice(before.length + 1), ...lines.slice(count)];
  }
  return lines;
}

function turnsOf(cues: Cue[]): Turn[] {
  const punctuated = cues.filter(({ lines }) => SENTENCE_END.test(lines.join(''))).length > cues.length / 20;
  const named = cues.filter(({ lines }) => lines.length === 1 && NAMED_OPENING.exec(lines[0])?.[3]).length;
  const opener = cues.length > 1 && named >= NAMED_SHARE * cues.length ? NAMED_OPENING : TURN_OPENING;
  const turns: Turn[] = [];
  cues.forEach((cue, index) => {
    const previous = index > 0 ? cues[index - 1] : undefined;
    const last = turns.at(-1);
    const paused = previous !== undefined && cue.start - previous.end > PAUSE_SECONDS;
    let breaks = !punctuated && (paused || (last?.length ?? 0) > SENTENCE_LENGTH);
    for (const line of newLines(cue, previous)) {
      const [opening = '', mark, tagged, typed] = opener.exec(line) ?? [];
      const said = line.slice(opening.length);
      let turn = turns.at(-1);
      const voice = tagged?.trim() ?? typed ?? (mark ? undefined : turn?.voice);
      if (!turn || mark || breaks || voice !== turn.voice) turns.push((turn = { voice, lines: [], length: 0 }));
      if (said) turn.lines.push(said);
      turn.length += said.length;
      breaks = false;
    }
  });
  return turns.filter(({ length }) => length > 0);
}

/** What is said in a WebVTT or SRT file, as running text, with a paragraph for each turn. */
export function read(source: string): Article {
  const turns = turnsOf(cuesOf(withLineFeeds(source)));
  return { text: turns.map(({ voice, lines }) => (voice ? `${voice}: ` : '') + joinLines(lines)).join('\n\n') };
}
