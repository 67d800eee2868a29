/**
 * V8 compiles for programs that run for hours: it copies each function into all its callers, and each loop's first turn
 * out of the loop. That is a third of a run of some seconds, and a run of minutes is no faster for it.
 */
const FLAGS = '--max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling';
/** Flags may go in any release, and V8 complains of one that it does not know. This is Node 24's. */
const LAST_KNOWN_V8 = 13;
/** Less input is done before anything is compiled, and changing a flag slows the loading of Node's own modules. */
const LEAST_CHARACTERS = 32 * 1024;

let characters = 0;

/** Hears of work that is about to be done, and makes V8's compiler frugal once there has been enough. */
export function expectWork(size: number): void {
  if (characters >= LEAST_CHARACTERS || (characters += size) < LEAST_CHARACTERS) return;
  if (parseInt(process.versions.v8) <= LAST_KNOWN_V8) process.getBuiltinModule('node:v8').setFlagsFromString(FLAGS);
}
