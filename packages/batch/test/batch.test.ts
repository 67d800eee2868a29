import { availableParallelism } from 'node:os';
import { Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as fc from 'fast-check';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { type Batch, Output, ProgressBar, runBatch } from '../src/index.js';

type Row = { item: number; thread: string };

const url = new URL('worker.js', import.meta.url);
const range = (length: number) => Array.from({ length }, (_, at) => at);

async function* groups(...all: number[][]) {
  yield* all;
}

async function run(batch: Partial<Batch<number, Row[]>>) {
  const rows: Row[] = [];
  await runBatch<number, Row[]>({
    input: groups(),
    sizeOf: () => 10_000,
    work: (items) => items.map((item) => ({ item, thread: 'main' })),
    worker: { url, data: {} },
    write: (done) => void rows.push(...done),
    ...batch,
  });
  return { items: rows.map(({ item }) => item), threads: new Set(rows.map(({ thread }) => thread)) };
}

describe('runBatch', { timeout: 30_000 }, () => {
  it('shares the work between workers and the main thread, and keeps the order', async () => {
    const { items, threads } = await run({ input: groups(range(2000)), jobs: 3 });
    expect(items).toEqual(range(2000));
    expect(threads).toEqual(new Set(['main', 'worker']));
  });

  it('keeps every item, however they are grouped and sized', async () => {
    const property = fc.asyncProperty(fc.array(fc.array(fc.nat(50_000))), async (all) => {
      expect((await run({ input: groups(...all), sizeOf: (item) => item, jobs: 1 })).items).toEqual(all.flat());
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each([
    ['no workers for quick work, however large', 1, undefined, false],
    ['workers for slow work', 200, undefined, true],
    ['no workers for slow work that is nearly done', 200, 0.99, false],
    ['workers for quick work that has hardly begun', 10, 0.001, true],
  ])('by default starts %s', async (_, milliseconds, share, started) => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    onTestFinished(() => clock.mockRestore());
    const work = (items: number[]) => ((now += milliseconds), items.map((item) => ({ item, thread: 'main' })));
    const { threads } = await run({ input: groups(range(500)), work, progress: () => share });
    expect(threads.has('worker')).toBe(started && availableParallelism() > 1);
  });

  it.each([1, 2])('writes a result before more input comes, with %i jobs', async (jobs) => {
    let resume: () => void;
    const seen: number[] = [];
    async function* input() {
      const written = new Promise<void>((resolve) => (resume = resolve));
      yield [1];
      await written;
      yield [2];
    }
    await run({ input: input(), jobs, write: ([{ item }]) => (seen.push(item), resume()) });
    expect(seen).toEqual([1, 2]);
  });

  it.each([1, 2])('leaves all the work to workers from the first heavy item on, with %i jobs', async (jobs) => {
    const { items, threads } = await run({ input: groups(range(200)), isHeavy: (item) => item === 1, jobs });
    expect([items, threads]).toEqual([range(200), new Set(['worker'])]);
  });

  it('stops reading while the writer is stuck', async () => {
    let read = 0;
    async function* input() {
      for (;;) yield [read++];
    }
    async function write() {
      for (let turn = 0; turn < 2000; turn++) await nextTurn();
      throw new Error('closed');
    }
    await expect(run({ input: input(), jobs: 1, write })).rejects.toThrow('closed');
    expect(read).toBeLessThan(120);
  });

  it("ends with a worker's error, even while it waits for input", async () => {
    async function* input() {
      yield [1];
      await new Promise(() => undefined);
    }
    await expect(run({ input: input(), jobs: 2, worker: { url, data: { fails: true } } })).rejects.toThrow('fault');
  });

  it('ends when the worker module is missing', async () => {
    const worker = { url: new URL('missing.js', import.meta.url) };
    await expect(run({ input: groups([1]), jobs: 2, worker })).rejects.toThrow('missing.js');
  });
});

describe('Output', () => {
  it('holds back an unfinished line, and writes nothing once stopped', async () => {
    const writes: string[] = [];
    const output = new Output(new Writable({ write: (chunk, _, done) => (writes.push(String(chunk)), done()) }));
    for (const text of ['a\nb', 'c', '\nd']) await output.write(text);
    await output.stop();
    await output.write('e\n');
    expect(writes).toEqual(['a\n', 'bc\n']);
  });

  it("rejects with the stream's error", async () => {
    const output = new Output(new Writable({ write: (_chunk, _, done) => done(new Error('full')) }));
    await expect(output.write('a\n')).rejects.toThrow('full');
  });
});

describe('ProgressBar', () => {
  afterEach(() => void vi.useRealTimers());

  it.each([
    [true, ['\r\x1b[K[############------------]  50% late', '\r\x1b[K']],
    [false, []],
  ])('shows only on a terminal, and not at once (terminal: %s)', (isTTY, expected) => {
    vi.useFakeTimers();
    const writes: string[] = [];
    const bar = new ProgressBar({ isTTY, write: (text) => writes.push(text) });
    bar.update('early', 0.1);
    vi.advanceTimersByTime(1000);
    bar.update('late', 0.5);
    bar.clear();
    expect(writes).toEqual(expected);
  });
});
