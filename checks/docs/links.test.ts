import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../install/workspace.js';
import { anchorsOf, PAGES, relativeLinksOf } from './pages.js';

function leadsSomewhere(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (target.startsWith('..') || !existsSync(join(ROOT, target))) return false;
  return !anchor || !target.endsWith('.md') || anchorsOf(target).includes(anchor);
}

it.each(PAGES)('%s links only to files and headings that exist', (page) => {
  expect(relativeLinksOf(page).filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});
