// What an instructor puts together.
import type { Question } from '../../engine/private.ts';
import { questionOf } from '../../engine/question.ts';
import type { Rules } from '../../ui/exercise-rules.ts';
import { ownDataMark } from '../../ui/own-data-mark.ts';
import type { Attributes } from '../markup.ts';
import { slotOf } from '../slots.ts';
import type { WidgetName } from './widgets.ts';

/** So many exercises always fit in the 4,096 characters of SCORM's suspend data. */
export const MOST_ITEMS = 40;

/** A field's text as it was typed, errors included. */
export interface Typed {
  text: string;
  /** The BCP 47 tag of its notation. */
  locale: string;
}

export interface Item {
  /** The same in every page and every step of the history. */
  id: string;
  widget: WidgetName;
  /** The instructor's words, shown above the widget. */
  note: string;
  /** That of a field holds the last text that could be read. */
  attributes: Record<string, string>;
  typed?: Record<string, Typed>;
  /** The attribute `values`, while a preset shows in its place. */
  ownValues?: string;
}

export interface Activity {
  /** A BCP 47 tag, whose region decides the notation. */
  lang: string;
  title: string;
  introduction: string;
  items: Item[];
  /** Each learner's exercises are drawn for them. */
  hasOwnVariants: boolean;
  /** Those that differ from the usual ones. */
  rules?: Partial<Rules>;
  /** Without it, the colours follow the learner's system, except in a snippet. */
  theme?: 'light' | 'dark';
  /** In a snippet too, which is otherwise light, as most course pages are. */
  followsSystem?: boolean;
}

export const item = (widget: WidgetName, attributes: Item['attributes'] = {}, note = ''): Item => ({
  id: Math.random().toString(36).slice(2),
  widget,
  note,
  attributes,
});

export const isExercise = ({ widget }: Item): boolean => widget === 'exercise';

export const titleOf = ({ title }: Pick<Activity, 'title'>): string => title.trim() || 'Latency Lab';

export const attributesOf = (item: Item, { lang, rules, theme }: Activity): Attributes => {
  const all = { lang, theme, ...item.attributes, ...(isExercise(item) && rules) };
  return Object.fromEntries(Object.entries(all).filter((entry): entry is [string, string] => Boolean(entry[1])));
};

export interface SetExercise {
  item: Item;
  /** Named by kind, seed and own data, so that marks outlive a change of order. */
  slot: string;
  question: Question;
}

export function exercisesOf({ items }: Activity): SetExercise[] {
  const uses = new Map<string, number>();
  return items.filter(isExercise).map((item) => {
    const question = questionOf((name) => item.attributes[name]);
    const slot = slotOf(question) + ownDataMark(question);
    const use = (uses.get(slot) ?? 0) + 1;
    uses.set(slot, use);
    return { item, slot: use === 1 ? slot : `${slot}:${use}`, question };
  });
}
