// Whether the engine can set an item's exercise on its data.
import { attempt } from '../../../engine/errors.ts';
import { variantOf } from '../../../engine/exercise.ts';
import type { Variant } from '../../../engine/private.ts';
import { questionOf } from '../../../engine/question.ts';
import { Locale } from '../../../i18n/locale.ts';
import { differs } from '../../../ui/differs.ts';
import { refusalText } from '../../../ui/notice.ts';
import { passedByOne, replyTo } from '../../bank/alike.ts';
import type { Item } from '../activity.ts';
import { locale, words } from '../page.ts';

interface Fitness {
  variant?: Variant;
  /** Worked out only for the item whose form is open. */
  alike?: number;
  /** The field to correct, and how. */
  fault?: { field: string; problem: string };
}

export const VARIANTS_TRIED = 20;

/** Any other reason is about the values. */
const FIELDS: Partial<Record<string, string>> = {
  'no-target': 'target',
  'all-within': 'target',
  'none-within': 'target',
  'negative-answer': 'percentile',
};

/** Every keystroke asks again about every item. */
const known = new WeakMap<Item, { attributes: Item['attributes']; fitness: Fitness }>();

function judged(attributes: Item['attributes']): Fitness {
  if (!attributes.values) return { fault: { field: 'values', problem: words.ownExercises.needsData } };
  const { value: variant, error } = attempt(() => variantOf(questionOf((name) => attributes[name])));
  if (!error) return { variant };
  const reason = error.text ?? '';
  const problem =
    new Map(Object.entries(words.ownExercises.unfit)).get(reason) ?? refusalText(error, Locale.of(locale));
  return { fault: { field: FIELDS[reason] ?? 'values', problem } };
}

export function fitnessOf(item: Item): Fitness {
  const [old, attributes] = [known.get(item), { ...item.attributes }];
  const fitness = old && !differs(old.attributes, attributes) ? old.fitness : judged(attributes);
  known.set(item, { attributes, fitness });
  return fitness;
}

/** How many of `VARIANTS_TRIED` one reply passes, if that is most, or else 0. The item must have a variant. */
export function alikeIn(item: Item): number {
  const question = questionOf((name) => item.attributes[name]);
  const reply = (_: unknown, place: number) => replyTo(variantOf({ ...question, seed: place + 1 }).answers);
  return (fitnessOf(item).alike ??= passedByOne(Array.from({ length: VARIANTS_TRIED }, reply)) ?? 0);
}
