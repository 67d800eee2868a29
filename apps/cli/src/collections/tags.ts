import { KeygistError } from '@keygist/core';
import { readText } from '@keygist/readers';
import type { Job } from '../job.js';

/** A tag a line, as a list, a spreadsheet's column or a JSON array has them, or one line with commas between. */
function parseTags(text: string): string[] {
  const lines =
    text
      .replace(/^\s*\[|\]\s*$/g, '')
      .match(/\S.*/g)
      ?.filter((line) => !/^#(\s|$)/.test(line)) ?? [];
  const tags = lines.length === 1 ? lines[0].split(/[,;\t]/) : lines;
  return tags.flatMap(
    (tag) =>
      tag
        .replace(/^[-*]\s+|[\s,;]+$/g, '')
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2') || [],
  );
}

/** The job, choosing only from the tags in the file, if one is named. */
export async function withTags(job: Job, { tags: path, encoding }: { tags?: string; encoding?: string }): Promise<Job> {
  if (path === undefined) return job;
  const tags = parseTags(await readText(path, { encoding }));
  if (tags.length === 0) throw new KeygistError('INVALID_INPUT', `${path}: it has no tags. Write one on each line.`);
  return { ...job, settings: { ...job.settings, options: { ...job.settings.options, tags } } };
}
