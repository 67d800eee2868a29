/** A packed value's numbers are the printable characters from this one on. */
export const FIRST_CODE = 35;

export function lineOf(key: string, lines: number): number {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (Math.imul(hash, 131) + key.charCodeAt(index)) | 0;
  return (hash >>> 1) % lines;
}

/**
 * A map that is searched as it is written, since building one costs more than most runs' look-ups do. Each entry is
 * ` key=value`, on the line that its key hashes to. An absent key gives the empty string.
 */
export function readPacked(text: string): (key: string) => string {
  const lines = text.split('\n');
  return (key) => {
    const line = lines[lineOf(key, lines.length)];
    const found = line.indexOf(` ${key}=`);
    return found < 0 ? '' : line.slice(found + key.length + 2, line.indexOf(' ', found + key.length + 2));
  };
}
