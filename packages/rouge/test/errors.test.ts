import { describe, expect, it } from 'vitest';
import { porterStem, rouge, rougeCorpus } from '../src/index.js';

const failure = (code: string, message: string) =>
  expect.objectContaining({ name: 'KeygistError', code, message: expect.stringContaining(message) });

describe('a bad option names its remedy', () => {
  it.each([
    [null, 'an object such as'],
    [['rouge1'], 'an object such as'],
    [{ stemming: true }, 'no option "stemming". Use metrics, preset, stem'],
    [{ seed: 1 }, 'no option "seed"'],
    [{ metrics: 'rouge1' }, 'a list such as'],
    [{ metrics: [] }, 'a list such as'],
    [{ metrics: ['rouge0'] }, 'rouge1 to rouge9'],
    [{ metrics: ['rougeS-1'] }, 'rougeSU4'],
    [{ preset: 'toString' }, 'one of default, google, perl'],
    [{ stem: 'yes' }, 'true or false'],
    [{ stemExceptions: {} }, 'Set stem to true'],
    [{ stem: true, stemExceptions: ['geese'] }, 'a Map or an object'],
    [{ stem: true, stemExceptions: new Set(['geese']) }, 'a Map or an object'],
    [{ stem: true, stemExceptions: { geese: 1 } }, 'a string'],
    [{ stopwords: 'the' }, 'a list or a Set'],
    [{ stopwords: [1] }, 'a string'],
    [{ wordLimit: 0 }, 'at least 1'],
    [{ wordLimit: 2.5 }, 'a whole number'],
    [{ multiReference: 'mean' }, 'one of best-f, best-recall, pooled'],
    [{ beta: NaN }, 'from 0 to 1000'],
    [{ weight: 0.5 }, 'from 1 to 5'],
  ])('%j', (options, remedy) => {
    expect(() => rouge('a', 'a', options as never)).toThrow(failure('INVALID_OPTION', remedy));
  });

  it.each([
    [{ resamples: 0 }, 'from 1 to 100000'],
    [{ confidence: 95 }, 'such as 0.95'],
    [{ seed: 0.5 }, 'a whole number'],
  ])('%j, for a corpus', (options, remedy) => {
    expect(() => rougeCorpus([], options)).toThrow(failure('INVALID_OPTION', remedy));
  });
});

describe('bad input names its cause', () => {
  const good = { candidate: 'a', references: 'a' };

  it.each([
    ['The candidate must be a string, not undefined', () => rouge(undefined as never, 'a')],
    ['at least one string, not an empty list', () => rouge('a', [])],
    ['Each reference must be a string, not null', () => rouge('a', ['a', null as never])],
    ['The pairs must be a list', () => rougeCorpus(good as never)],
    ['Pair 1 must be an object', () => rougeCorpus([null as never])],
    ['Pair 2: The references must be', () => rougeCorpus([good, { candidate: 'a', reference: 'a' } as never])],
    ['The word must be a string', () => porterStem(1 as never)],
  ])('%s', (cause, call) => expect(call).toThrow(failure('INVALID_INPUT', cause)));
});
