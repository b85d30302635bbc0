// What was entered in an input, as plain data. The run that it gives is read again from this.
import * as v from 'valibot';
import type { ReadOptions } from '../../engine/api.ts';
import { PRESETS } from '../data-choices.ts';
import type { Batch } from './batch.ts';

/** How the user has asked for their input to be read. */
export type Choices = Pick<ReadOptions, 'unit' | 'column' | 'invalid' | 'mark' | 'layout' | 'joined'>;

/** A tab's storage holds a few times this. A longer paste is not kept. */
const LONGEST_KEPT_PASTE = 1e6;

// The engine refuses a choice that it does not know.
const CHOICES = v.record(v.string(), v.optional(v.string())) as v.GenericSchema<Choices>;
const PRESET = v.picklist([...PRESETS, 'after-a-change']);

const TEXT = v.union([
  v.object({ preset: PRESET }),
  v.object({ values: v.string() }),
  v.object({ typed: v.string(), notation: v.string(), choices: CHOICES, movedFrom: v.optional(PRESET) }),
]);

const FILES = v.object({
  files: v.array(
    v.object({
      name: v.string(),
      size: v.number(),
      // Never stored.
      file: v.optional(v.instance(File)),
      // Empty for a paste that was too long to keep.
      pasted: v.optional(v.string()),
      choices: v.optional(CHOICES),
    }),
  ),
  notation: v.string(),
  choices: CHOICES,
  reading: v.optional(v.picklist(['repeats', 'generators'])),
  shown: v.optional(v.number()),
});

/** While files are open, the text waits beneath them. */
export const ENTRY = v.object({ text: TEXT, opened: v.optional(FILES) });

export type TextEntry = v.InferOutput<typeof TEXT>;
export type FilesEntry = v.InferOutput<typeof FILES>;
export type Entry = v.InferOutput<typeof ENTRY>;

/** Empty for an example. */
export const textIn = ({ text }: Entry): string => ('typed' in text ? text.typed : 'values' in text ? text.values : '');

/** An example, or an empty box, is nothing to lose. */
export const isWork = (entry: Entry): boolean => entry.opened !== undefined || /\S/.test(textIn(entry));

/** A host's or a link's values, which the reader has not touched. */
export const isGiven = ({ text, opened }: Entry): boolean => !opened && 'values' in text;

/** A file that is picked again is another object. */
export const identityOf = ({ name, size }: { name: string; size: number }): string => `${size} ${name}`;

export const isOf = (entry: FilesEntry, files: readonly File[]): boolean =>
  entry.files.map(identityOf).sort().join('/') === files.map(identityOf).sort().join('/');

/** How these files were read in the first of the `entries` that had them open. */
export function choicesFor(files: readonly File[], entries: readonly unknown[]): Choices {
  for (const entry of entries)
    if (v.is(ENTRY, entry) && entry.opened && isOf(entry.opened, files)) return entry.opened.choices;
  return {};
}

const pastes = new WeakMap<File, string>();

/** For a paste that is too long for a text box. */
export function pastedFile(text: string, name: string): File {
  const file = new File([text], name);
  pastes.set(file, text.length <= LONGEST_KEPT_PASTE ? text : '');
  return file;
}

export const filesEntry = (
  { files, reading, shown, ownChoices }: Batch,
  notation: string,
  choices: Choices,
): FilesEntry => ({
  files: files.map((file) => ({
    name: file.name,
    size: file.size,
    file,
    pasted: pastes.get(file),
    choices: ownChoices?.get(file),
  })),
  notation,
  choices,
  reading,
  shown: shown && files.indexOf(shown),
});

/** The entry's files, if it still holds each of them or they are `atHand`. */
export function filesIn(entry: FilesEntry, atHand: readonly File[]): File | Batch | undefined {
  const files: File[] = [];
  const ownChoices = new Map<File, Choices>();
  for (const each of entry.files) {
    const file =
      each.file ??
      (each.pasted
        ? pastedFile(each.pasted, each.name)
        : atHand.find((other) => !files.includes(other) && identityOf(other) === identityOf(each)));
    if (!file) return undefined;
    files.push(file);
    if (each.choices) ownChoices.set(file, each.choices);
  }
  const shown = files[entry.shown ?? -1];
  return files.length > 1 || ownChoices.size > 0 ? { files, ownChoices, reading: entry.reading, shown } : files[0];
}
