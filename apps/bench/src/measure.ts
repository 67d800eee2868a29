import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scratchPath } from './scratch.js';

export interface Timing {
  /** For work that was cut off, its limit. For work that failed, NaN. */
  seconds: number;
  /** The peak resident memory of the whole process, where it lived to report it. */
  megabytes: number;
  cutOff?: boolean;
  failure?: string;
}

/** The seconds after which a pass over one size of input is cut off. */
export const LIMIT = 10;
const PROCESS_LIMIT = 180;
/** Work shorter than this is at the mercy of one pause, so it is measured in several processes. */
const SHORT_SECONDS = 0.1;

const root = new URL('../../../', import.meta.url);
const { bin } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8')) as { bin: { keygist: string } };
const outputPath = scratchPath('output');

/** The program that users install. */
export const keygist = fileURLToPath(new URL(bin.keygist, root));

export function probe(file: string): string {
  return fileURLToPath(new URL(`../dist/${file}`, import.meta.url));
}

function causeOf(stderr: string): string | undefined {
  return /^(?:FATAL ERROR|\w*Error)\b.*/m.exec(stderr)?.[0] ?? /.+/.exec(stderr)?.[0];
}

/** Times a whole Node process, with nothing preloaded. */
export function timeBareProcess(args: readonly string[], limit = PROCESS_LIMIT): Timing {
  const output = openSync(outputPath, 'w');
  const start = performance.now();
  const child = spawnSync(process.execPath, args, {
    stdio: ['ignore', output, 'pipe', 'pipe'],
    encoding: 'utf8',
    // Loading extra certificates can double the time of a bare Node, which would flatter every ratio to it.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    timeout: 1000 * limit,
    killSignal: 'SIGKILL',
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(output);
  const megabytes = (parseInt(child.output?.[3] ?? '') * 1024) / 1e6;
  if (child.status === 0) return { seconds, megabytes };
  if (seconds >= limit) return { seconds: limit, megabytes, cutOff: true };
  return { seconds: NaN, megabytes, failure: child.error?.message ?? causeOf(child.stderr) ?? `${child.signal}` };
}

/** Times a whole Node process, and has it report its memory. */
export function timeProcess(args: readonly string[], limit?: number): Timing {
  return timeBareProcess(['--require', probe('peak.cjs'), ...args], limit);
}

/** What the latest process printed. */
export function lastOutput(): Buffer {
  return readFileSync(outputPath);
}

/** Runs a probe that prints the seconds of its own timed part. */
export function timeProbe(args: readonly string[]): Timing {
  const whole = timeProcess(args);
  if (whole.cutOff) return { seconds: NaN, megabytes: NaN, failure: `no answer in ${whole.seconds} s` };
  return whole.failure ? whole : { ...whole, seconds: Number(lastOutput().toString()) };
}

/** The middle timing, or the first that failed. */
export function median(timings: readonly Timing[]): Timing {
  const sorted = timings.toSorted((one, other) => one.seconds - other.seconds);
  return timings.find(({ failure }) => failure) ?? sorted[sorted.length >> 1];
}

export function steady(measure: () => Timing): Timing {
  const first = measure();
  return first.seconds < SHORT_SECONDS ? median([first, measure(), measure()]) : first;
}

/** The median of each measure over several rounds. They take turns, so that a slow minute weighs on all alike. */
export function inTurns(rounds: number, measures: readonly (() => Timing)[]): Timing[] {
  const timings = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  return measures.map((_, at) => median(timings.map((round) => round[at])));
}

/** Times the command on one thread, or a peer in the least script that does the same, on a JSONL file. */
export function timeWhole(subject: string, path: string, limit?: number): Timing {
  const [job, method] = subject.split(' ');
  if (!method) return timeProcess([probe('filter.js'), subject, path], limit);
  return timeProcess([keygist, job, path, '--method', method, '--format', 'jsonl', '--jobs', '1'], limit);
}

export interface Pass {
  subject: string;
  /** Paths of JSONL files. */
  warmUp: string;
  timed: string;
  limit?: number;
  nodeFlags?: readonly string[];
}

/** Times one pass over records that a warmed-up process has not seen. */
export function timePass({ subject, warmUp, timed, limit = LIMIT, nodeFlags = [] }: Pass): Timing {
  const timing = timeProbe([...nodeFlags, probe('pass.js'), subject, warmUp, timed, String(limit)]);
  return timing.seconds === Infinity ? { ...timing, seconds: limit, cutOff: true } : timing;
}
