// An activity as a file, to keep or to hand to a colleague.
import * as v from 'valibot';
import { languageOf, validTag } from '../../i18n/languages.ts';
import { parse, textOf, type Form } from '../../ui/keeping/stored.ts';
import { readSeed } from '../seed.ts';
import { isExercise, MOST_ITEMS, type Activity, type Item } from './activity.ts';
import { ACTIVITY } from './draft.ts';
import { names } from './page.ts';

export const LARGEST_FILE_MB = 10;

const SHAPE = v.object({ activity: ACTIVITY }) as Form<{ activity: Activity }>['shape'];
const FORM = { format: 'latency-lab-saved-activity', version: 1, shape: SHAPE };

/** All that the builder sets. Any other, such as `style`, would let a file's author act on the page that opens it. */
const ATTRIBUTES = new Set(
  'a b body chart charts kind lock method mode percentile percentiles preset seed target times url values'.split(' '),
);

export type Refusal = 'too-large' | 'newer' | 'damaged' | 'hand-in' | 'exported' | 'other';

export const activityFile = (activity: Activity): Blob =>
  new Blob([textOf(FORM, { activity })], { type: 'application/json' });

function isSound(item: Item): boolean {
  const { attributes, typed = {} } = item;
  const { kind = '', seed = '0' } = attributes;
  return (
    Object.keys(attributes).every((name) => ATTRIBUTES.has(name)) &&
    Object.values(typed).every(({ locale }) => validTag(locale) === locale) &&
    (!isExercise(item) || (Object.hasOwn(names.kinds.en, kind) && readSeed(seed) === Number(seed)))
  );
}

const isWhole = ({ lang, items }: Activity) =>
  validTag(lang) === lang &&
  languageOf(lang) !== undefined &&
  items.length <= MOST_ITEMS &&
  new Set(items.map(({ id }) => id)).size === items.length &&
  items.every(isSound);

/** By its start, which a file that was cut short still has. */
function refusalOf(text: string): Refusal {
  const [, format, version] = /^\s*{\s*"format":\s*"([\w-]+)",\s*"version":\s*(\d+)/.exec(text) ?? [];
  if (format === FORM.format) return Number(version) > FORM.version ? 'newer' : 'damaged';
  if (format === 'latency-lab-hand-in') return 'hand-in';
  return /^(<!doctype html|<\?xml|PK)/i.test(text) ? 'exported' : 'other';
}

export async function readActivityFile(file: Blob): Promise<Activity | Refusal> {
  if (file.size > LARGEST_FILE_MB * 1e6) return 'too-large';
  const text = await file.text().catch(() => '');
  const activity = parse(FORM, text)?.activity;
  return activity && isWhole(activity) ? activity : refusalOf(text);
}
