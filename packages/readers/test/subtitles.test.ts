import { expect, it } from 'vitest';
import { articleIn } from './fixtures.js';

const time = (seconds: number, mark: string) => `00:00:${String(seconds).padStart(2, '0')}${mark}000`;
const timing = (index: number, mark: string) => `${time(index, mark)} --> ${time(index + 1, mark)}`;
const vtt = (...cues: string[]) =>
  `WEBVTT\n\nNOTE by the desk\n\n${cues.map((cue, at) => `cue-${at}\n${timing(at, '.')} align:start\n${cue}\n`).join('\n')}`;
const srt = (...cues: string[]) => cues.map((cue, at) => `${at + 1}\r\n${timing(at, ',')}\r\n${cue}\r\n`).join('\r\n');

it.each([
  [
    'running text',
    ['The tide <i>turns</i>\nat', '6', '{\\an8}[bell] sharp &amp; early.'],
    'The tide turns at 6 sharp & early.',
  ],
  [
    'voices',
    ['<v Ann Lee>We sail', '<v.loud Ann Lee>in May.</v> <v Bo>Good.'],
    'Ann Lee: We sail in May.\n\nBo: Good.',
  ],
  ['typed names', ['Ann: We sail', 'Ann: in May.', 'BO: Good', 'news.'], 'Ann: We sail in May.\n\nBO: Good news.'],
  ['dashes', ['- Ready?\n- (sighs)\n- Yes.', '>> Go.'], 'Ready?\n\nYes.\n\nGo.'],
  [
    'rolling lines',
    [' \nwe<00:00:00.500><c> sail</c>', 'we sail\n ', 'we sail\nin may', 'in may\nat dawn'],
    'we sail in may at dawn',
  ],
  ['a growing line', ['We sail', 'We sail in May.'], 'We sail in May.'],
  [
    'any names, where all cues have one',
    ['jo’s phone: We sail', 'jo’s phone: in May.', 'Lee, Ann: Good.'],
    'jo’s phone: We sail in May.\n\nLee, Ann: Good.',
  ],
  ['a script without spaces', ['潮が', '満ちる。'], '潮が満ちる。'],
])('reads %s from either format, named or not', async (_, cues, text) => {
  for (const file of [vtt(...cues), srt(...cues)]) {
    expect(await articleIn('a.srt', file)).toEqual({ text });
    expect(await articleIn('stdin', file)).toEqual({ text });
  }
});

it('keeps words that are said again after a pause', async () => {
  const file = `1\n${timing(0, ',')}\nPull!\n\n2\n${timing(5, ',')}\nPull!\n`;
  expect((await articleIn('a.srt', file)).text).toBe('Pull! Pull!');
});

it('cuts captions without full stops into pieces of the length of a sentence', async () => {
  const cues = Array.from({ length: 40 }, (_, at) => `and then boat ${at} came in`);
  const pieces = (await articleIn('a.vtt', vtt(...cues))).text.split('\n\n');
  expect(pieces.join(' ')).toBe(cues.join(' '));
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(200);
});

it('refuses a file without cues', async () => {
  await expect(articleIn('a.srt', 'We sail in May.')).rejects.toThrow('DAMAGED_FILE');
});

it("takes a speaker from the cue's name, whether or not the cue repeats it", async () => {
  const cues = [`1 "Ann Lee" (71)\n${timing(1, '.')}\nWe sail.`, `2 "Bo" (72)\n${timing(2, '.')}\nBo: Good.`];
  expect((await articleIn('call.vtt', `WEBVTT\n\n${cues.join('\n\n')}\n`)).text).toBe('Ann Lee: We sail.\n\nBo: Good.');
});
