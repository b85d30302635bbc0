// The stored form of the work in progress.
import * as v from 'valibot';
import { RULES } from '../../ui/exercise-rules.ts';
import type { Form } from '../../ui/keeping/stored.ts';
import type { Activity } from './activity.ts';
import { WIDGETS, type WidgetName } from './widgets.ts';

export interface Draft {
  activity: Activity;
  /** Where the site is published, as it was typed. */
  address: string;
  /** The last activity with the instructor's own work that a starter replaced. Unlike Undo, it outlasts the tab. */
  earlier?: Activity;
}

const NAME = v.pipe(v.string(), v.regex(/^(?!on)[a-z]+$/));

const ITEM = v.object({
  id: v.optional(v.string(), ''),
  widget: v.picklist(Object.keys(WIDGETS) as WidgetName[]),
  note: v.string(),
  attributes: v.record(NAME, v.string()),
  typed: v.optional(v.record(NAME, v.object({ text: v.string(), locale: v.string() }))),
  ownValues: v.optional(v.string()),
});

export const ACTIVITY = v.object({
  lang: v.string(),
  title: v.string(),
  introduction: v.string(),
  items: v.pipe(
    v.array(ITEM),
    // Every page must give the same ids to a draft that has none.
    v.mapItems((item, index) => ({ ...item, id: item.id || String(index) })),
  ),
  hasOwnVariants: v.boolean(),
  rules: v.optional(v.partial(RULES)),
  theme: v.optional(v.picklist(['light', 'dark'])),
  followsSystem: v.optional(v.boolean()),
});

const SHAPE = v.object({ activity: ACTIVITY, address: v.string(), earlier: v.optional(ACTIVITY) });

export const DRAFT: Form<Draft> = { format: 'latency-lab-activity', version: 1, shape: SHAPE as Form<Draft>['shape'] };
