/**
 * The library's calls are synchronous, and a browser cannot load a module in the middle of one. So a call that needs a
 * missing part is broken off, and made again once the part has come.
 */

class NotLoaded extends Error {
  constructor(readonly loading: Promise<unknown>) {
    super('A part of the library is still loading.');
  }
}

const parts = new Map<string, unknown>();

/** The build puts this in place of each of the library's late `require` calls. */
export function late(key: string, load: () => Promise<unknown>): unknown {
  if (parts.has(key)) return parts.get(key);
  throw new NotLoaded(load().then((part) => parts.set(key, part)));
}

export async function withParts<Result>(call: () => Result): Promise<Result> {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    await error.loading.catch(() => {
      throw new Error("Its language could not be loaded. Check that the playground's server is running, and reload.");
    });
    return withParts(call);
  }
}
