// An exercise on the instructor's own data is one that has the attribute `values`, even while it is empty.
import { isExercise, item, type Item } from '../activity.ts';
import type { Setting } from '../widgets.ts';

/** What each kind starts with, beside its data. */
const STARTS = {
  'percentile-by-hand': { percentile: '90', method: 'inclusive' },
  'build-a-box': { method: 'halves' },
  'share-within-target': { target: '' },
};

export type OwnKind = keyof typeof STARTS;

export const OWN_KINDS = Object.keys(STARTS) as OwnKind[];

export const hasOwnData = (each: Item): boolean => isExercise(each) && 'values' in each.attributes;

/** The fields that are typed. */
export function ownFields({ attributes: { kind } }: Item): Setting[] {
  if (kind === 'percentile-by-hand') return ['values', 'percentile', 'seed'];
  return kind === 'share-within-target' ? ['values', 'target', 'seed'] : ['values', 'seed'];
}

/** Where a list came from, if it was not typed. `total` counts its requests, of which the list may hold only some. */
export interface Provenance {
  file: string;
  total: string;
}

/** It is kept beside the typed texts, so that it shares their Undo and their storage. */
export const provenanceOf = ({ typed }: Item): Provenance | undefined =>
  typed?.file && { file: typed.file.text, total: typed.total?.text ?? '' };

export function setProvenance(each: Item, provenance?: Provenance): void {
  for (const name of ['file', 'total'] as const) {
    if (provenance) (each.typed ??= {})[name] = { text: provenance[name], locale: 'en' };
    else delete each.typed?.[name];
  }
}

/** It starts from the data of the first of `items` that has some. Seed 0 is a short list as it was given. */
export function ownExercise(kind: OwnKind, items: readonly Item[]): Item {
  const first = items.find((each) => hasOwnData(each) && each.attributes.values);
  const added = item('exercise', { kind, seed: '0', values: first?.attributes.values ?? '', ...STARTS[kind] });
  if (first?.typed?.values) added.typed = { values: { ...first.typed.values } };
  setProvenance(added, first && provenanceOf(first));
  return added;
}
