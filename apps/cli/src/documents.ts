import { fstatSync } from 'node:fs';
import {
  type DocumentSource,
  type Entry,
  isOneDocument,
  type ListedFile,
  listFiles,
  type Listing,
  parseDocuments,
  readDocuments,
  type ReadOptions,
} from '@keygist/readers';
import { badUsage } from './errors.js';
import { count, repeated, type Values } from './flags.js';
import { INPUT_FLAGS, pathsOf, readOptions, sourceOf, STANDARD_INPUT } from './input.js';
import { type Item, portable } from './items.js';
import { tell } from './terminal.js';

export const DOCUMENT_FLAGS = {
  jobs: count('how many threads work (default: all cores for a long run)'),
  glob: repeated('PATTERN', "read only a folder's files that match, such as '*.md'; with ! in front, leave them out"),
  ...INPUT_FLAGS,
};

export const ABOUT_INPUT =
  'A FILE is text, Markdown, HTML, PDF, DOCX, subtitles, mail, a folder, or records in JSON, JSONL, CSV or TSV, ' +
  'gzipped or not. With no FILE, or with -, it reads standard input.';

export interface Input {
  /** Whether there may be any number of documents, and not exactly one. */
  readonly collection: boolean;
  readonly jobs?: number;
  readonly options: ReadOptions;
  /** All of it, once. */
  batches(): AsyncIterable<Item[]>;
  /** The share that is done, given how many of the files among its items are. */
  progress(filesDone: number): number | undefined;
}

/** A file or a pipe that may be of any length, and so is read as the work goes on. */
class Stream {
  private source?: Promise<DocumentSource>;
  progress: () => number | undefined = () => 0;

  constructor(
    private readonly path: string,
    private readonly options: ReadOptions,
  ) {}

  open(): Promise<DocumentSource> {
    return (this.source ??= readDocuments(sourceOf(this.path), this.options));
  }

  async *batches(): AsyncGenerator<Entry[]> {
    const { batches, progress } = await this.open();
    this.progress = progress;
    for await (const batch of batches) yield batch.map(portable);
  }
}

/** Up to this many bytes, a folder's file is read whole even if it may hold records. */
const SMALL_FILE = 256 * 1024;

function list(path: string, glob: string[] | undefined): Listing {
  const output = fstatSync(process.stdout.fd);
  if (path !== STANDARD_INPUT) return listFiles(path, { glob, except: output });
  const input = fstatSync(0);
  if (output.isFile() && input.ino === output.ino && input.dev === output.dev) {
    throw badUsage('Standard input is the file that the output goes to. Write to another file.');
  }
  return { folder: false, files: [{ path, size: 0 }], skipped: 0 };
}

/** Lists the files at once. Each is read when its turn comes. */
export async function openInput(
  operands: string[],
  values: Values<typeof DOCUMENT_FLAGS>,
  fields: Pick<ReadOptions, 'groupField' | 'keepFields'> = {},
): Promise<Input> {
  const options = { ...readOptions(values), ...fields };
  // Reading nothing checks the options, before any thread meets them.
  await parseDocuments('', { encoding: options.encoding });
  const listings = pathsOf(operands).map((path) => list(path, values.glob));
  const skipped = listings.reduce((sum, listing) => sum + listing.skipped, 0);
  if (skipped > 0)
    tell(`skipped ${skipped === 1 ? '1 file that is no document' : `${skipped} files that are no documents`}`);

  function partFor(file: ListedFile, inFolder: boolean): Item | Stream {
    const isSmall = inFolder && file.size <= SMALL_FILE && !file.path.endsWith('.gz');
    return isSmall || isOneDocument(file, options) ? file : new Stream(file.path, options);
  }

  const parts = listings.flatMap(({ files, folder }) =>
    files.map((file) => ('error' in file ? portable(file) : partFor(file, folder))),
  );
  const [first] = parts;
  const several = parts.length !== 1 || listings.length > 1 || listings[0].folder;
  let streamsDone = 0;
  let current: Stream | undefined;

  async function* batches(): AsyncGenerator<Item[]> {
    const items: Item[] = [];
    for (const part of parts) {
      if (part instanceof Stream) {
        yield items.splice(0);
        yield* (current = part).batches();
        current = undefined;
        streamsDone++;
      } else items.push(part);
    }
    yield items;
  }

  return {
    collection: several || (first instanceof Stream && (await first.open()).collection),
    jobs: values.jobs,
    options,
    batches,
    progress(filesDone) {
      const share = current ? current.progress() : 0;
      return share === undefined ? undefined : Math.min(1, (filesDone + streamsDone + share) / parts.length);
    },
  };
}
