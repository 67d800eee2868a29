import { readFileSync } from 'node:fs';

export interface TextRecord {
  id: number;
  text: string;
  language?: string;
  /** For ROUGE: what the text is scored against. */
  reference?: string;
}

export function readRecords(path: string): TextRecord[] {
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line) as TextRecord);
}
