import { readdirSync, statSync, type Stats } from 'node:fs';
import { join, sep } from 'node:path';
import { KeygistError } from '@keygist/core';
import picomatch from 'picomatch/posix.js';
import { formatOfName, holdsRecords } from '../choose-format.js';
import { errorWithRemedy, failure } from '../failures.js';
import type { InputFailure, ReadOptions } from '../types.js';
import { isNoDocument } from './not-documents.js';

export interface ListOptions {
  /** Chooses a folder's files. A pattern without a slash is held against the name alone, and one with `!` excludes. */
  glob?: string | readonly string[];
  /** A file to leave out, such as the one that the results go to. */
  except?: Pick<Stats, 'dev' | 'ino'>;
}

export interface ListedFile {
  path: string;
  /** Zero for a pipe. */
  size: number;
}

export interface Listing {
  folder: boolean;
  /** In order. What cannot be listed takes its place as a failure. */
  files: (ListedFile | InputFailure)[];
  /** How many files were left out for being no documents, or for `except`. A `node_modules` counts as one. */
  skipped: number;
}

/** Dot files, Office's lock files, and what Windows and macOS leave in folders. */
const HIDDEN = /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$)/i;

/** Numbers count by value, so that 2 comes before 10. No locale is involved, so every machine gives the same order. */
function sortKey(name: string): string {
  return `${name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;
}

function namesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !HIDDEN.test(name))
    .map((name) => ({ name, key: sortKey(name) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ name }) => name);
}

function matcherOf(patterns: string[]): (path: string) => boolean {
  const matchers = patterns.map((glob) => picomatch(glob.includes('/') ? glob : `**/${glob}`, { nocase: true }));
  return (path) => matchers.some((matches) => matches(path));
}

/** Says of a path within the folder whether it is wanted. A pattern that names an extension overrules `isNoDocument`. */
function chooserOf(glob: ListOptions['glob']): (path: string, name: string) => 'read' | 'skip' | 'unmatched' {
  const patterns = [glob ?? []].flat().filter(Boolean);
  const wanted = patterns.filter((pattern) => !pattern.startsWith('!'));
  const isWanted = matcherOf(wanted);
  const isNamed = matcherOf(wanted.filter((pattern) => !pattern.endsWith('*')));
  const isExcluded = matcherOf(
    patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)),
  );
  return (path, name) => {
    if ((wanted.length > 0 && !isWanted(path)) || isExcluded(path)) return 'unmatched';
    return isNoDocument(name) && !isNamed(path) ? 'skip' : 'read';
  };
}

function nothingToRead({ skipped }: Listing, { glob }: ListOptions): KeygistError {
  if (glob?.length)
    return errorWithRemedy('EMPTY_FOLDER', 'glob', (name) => `no document in the folder matches ${name}`);
  if (skipped === 0) return new KeygistError('EMPTY_FOLDER', 'the folder holds no files; check the path');
  return errorWithRemedy('EMPTY_FOLDER', 'glob', (name) => `the folder holds no documents; choose files with ${name}`);
}

/** The file at a path, or every document under it if it is a folder. */
export function listFiles(root: string, options: ListOptions = {}): Listing {
  const listing: Listing = { folder: false, files: [], skipped: 0 };
  const choose = chooserOf(options.glob);
  const visited = new Set<string>();

  function addFile(path: string, stats: Stats): void {
    const isExcepted = stats.isFile() && stats.ino === options.except?.ino && stats.dev === options.except.dev;
    if (isExcepted) listing.skipped++;
    else listing.files.push({ path, size: stats.isFile() ? stats.size : 0 });
  }

  function addFolder(folder: string, within: string): void {
    // Links can lead in a circle. Only whole numbers tell every two inodes apart on Windows.
    const { dev, ino } = statSync(folder, { bigint: true });
    if (visited.has(`${dev} ${ino}`)) return;
    visited.add(`${dev} ${ino}`);
    const prefix = join(folder, sep).replace(/^\.[/\\]$/, '');
    for (const name of namesIn(folder)) {
      const path = prefix + name;
      const choice = choose(within + name, name);
      try {
        const stats = statSync(path);
        if (stats.isDirectory() && name !== 'node_modules') addFolder(path, `${within}${name}/`);
        else if (choice === 'skip') listing.skipped++;
        else if (choice === 'read' && stats.isFile()) addFile(path, stats);
      } catch (error) {
        if (choice === 'read') listing.files.push(failure(error, path));
      }
    }
  }

  try {
    const stats = statSync(root);
    listing.folder = stats.isDirectory();
    if (listing.folder) addFolder(root, '');
    else addFile(root, stats);
    if (listing.folder && listing.files.length === 0) throw nothingToRead(listing, options);
  } catch (error) {
    listing.files.push(failure(error, root));
  }
  return listing;
}

/** Whether a file is known to hold one document, so that it can be read whole. Any other may be of any length. */
export function isOneDocument({ path, size }: ListedFile, { format = formatOfName(path) }: ReadOptions = {}): boolean {
  return size > 0 && format !== undefined && !holdsRecords(format);
}
