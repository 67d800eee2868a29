export const NONE: ReadonlySet<string> = new Set();
