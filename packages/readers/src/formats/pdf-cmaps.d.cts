/** Each character map in base 64, by its file's name. `scripts/pack-cmaps.ts` writes the module. */
export const CMAPS: Map<string, string>;
