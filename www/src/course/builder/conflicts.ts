import type { Item } from './activity.ts';
import { fitnessOf } from './own-data/fitness.ts';
import { hasOwnData } from './own-data/item.ts';
import { words } from './page.ts';

/** The problem of a setting that can be read, but would leave learners with a widget that cannot work. */
export function conflictIn(item: Item, name: string): string | undefined {
  if (hasOwnData(item)) {
    const { fault } = fitnessOf(item);
    return fault?.field === name ? fault.problem : undefined;
  }
  const { widget, attributes } = item;
  const { a, b, lock = '', values = '' } = attributes;
  if (widget === 'predict' && values.includes('timeout')) return words.noTimeouts;
  const isEmptySide = (name === 'a' && !a && b) || (name === 'b' && !b && a);
  return isEmptySide && lock.includes('data') ? words.lockedEmpty : undefined;
}
