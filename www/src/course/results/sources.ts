// What was dropped or chosen, as a flat list of files.
import { unzipSync, type UnzipFileInfo } from 'fflate/browser';
import { LARGEST_HAND_IN } from '../hand-in/format.ts';
import { LARGEST_ZIP, MOST_FILES, MOST_UNZIPPED } from './limits.ts';

export type SourceFault = 'unreadable' | 'too-large' | 'bad-zip' | 'large-zip' | 'empty';

export interface Source {
  /** With the folders and zips that it is in, since Moodle names the learner there. */
  name: string;
  size: number;
  bytes(): Promise<Uint8Array> | Uint8Array;
  fault?: SourceFault;
}

/** What an operating system leaves in folders and zips. Nobody handed it in. */
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
/** A learner's own zip, inside the LMS's. */
const DEEPEST_ZIP = 2;
/** Each unzipping reads the whole directory, so neighbours are unzipped together. */
const BATCH = 40;

const refused = (name: string, fault: SourceFault): Source => ({ name, fault, size: 0, bytes: () => new Uint8Array() });

export const sourceOf = (file: File, name = file.webkitRelativePath || file.name): Source => ({
  name,
  size: file.size,
  bytes: async () => new Uint8Array(await file.arrayBuffer()),
});

async function sourcesUnder(entry: FileSystemEntry): Promise<Source[]> {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile)
      return [sourceOf(await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)), name)];
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const sources: Source[] = [];
    while (sources.length <= MOST_FILES) {
      const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (entries.length === 0) break;
      for (const each of entries) if (sources.length <= MOST_FILES) sources.push(...(await sourcesUnder(each)));
    }
    return sources.length > 0 ? sources : [refused(name, 'empty')];
  } catch {
    return [refused(name, 'unreadable')];
  }
}

/** Call it during the event, after which the browser empties the list. */
export async function droppedSources({ items }: DataTransfer): Promise<Source[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return sourcesUnder(entry);
    return file ? [sourceOf(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}

/** macOS writes names in UTF-8 without saying so, and they then arrive a byte to a character. */
function mended(name: string): string {
  if (/[\u0100-\uffff]/.test(name)) return name;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(name, (byte) => byte.charCodeAt(0)));
  } catch {
    return name;
  }
}

function entriesOf(zip: Uint8Array, zipName: string): Source[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, { filter: (entry) => (entries.push(entry), false) });
  const unzipped = (isWanted: (place: number) => boolean) => {
    let place = 0;
    return unzipSync(zip, { filter: () => isWanted(place++) });
  };
  let batch: Record<string, Uint8Array> = {};
  // One that is damaged must not take its neighbours with it, nor one that shares its name take its place.
  let isOneByOne = new Set(entries.map(({ name }) => name)).size < entries.length;
  const isSmall = (place: number) => entries[place]!.originalSize < LARGEST_HAND_IN / BATCH;
  const bytesOf = (name: string, place: number): Uint8Array => {
    try {
      if (!isOneByOne && !Object.hasOwn(batch, name))
        batch = unzipped((each) => each >= place && each < place + BATCH && isSmall(each));
    } catch {
      isOneByOne = true;
    }
    return Object.hasOwn(batch, name) ? batch[name]! : unzipped((each) => each === place)[name]!;
  };
  return entries
    .map(({ name, originalSize }, place) => ({
      name: `${zipName}/${mended(name).replaceAll('\\', '/')}`,
      size: originalSize,
      bytes: () => bytesOf(name, place),
    }))
    .filter(({ name }) => !name.endsWith('/'));
}

async function contentsOf(zip: Source, depth: number): Promise<Source[]> {
  if (zip.size > LARGEST_ZIP) return [refused(zip.name, 'large-zip')];
  try {
    const entries = entriesOf(await zip.bytes(), zip.name);
    if (entries.reduce((sum, { size }) => sum + size, 0) > MOST_UNZIPPED) return [refused(zip.name, 'large-zip')];
    const sources = await withZipsOpened(entries, depth + 1);
    return sources.length > 0 ? sources : [refused(zip.name, 'empty')];
  } catch {
    return [refused(zip.name, 'bad-zip')];
  }
}

/** It stops once there are too many. A zip is known by its name, since a Word document is one too. */
export async function withZipsOpened(sources: Source[], depth = 0): Promise<Source[]> {
  const opened: Source[] = [];
  for (const source of sources.filter(({ name }) => !SYSTEM_FILE.test(name))) {
    if (opened.length > MOST_FILES) break;
    if (!source.fault && depth < DEEPEST_ZIP && /\.zip$/i.test(source.name))
      opened.push(...(await contentsOf(source, depth)));
    else opened.push(source.size > LARGEST_HAND_IN ? refused(source.name, 'too-large') : source);
  }
  return opened;
}
