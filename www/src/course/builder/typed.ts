// Turns what an instructor types, in their own notation, into an attribute. The engine does the reading.
import type { Run } from '../../engine/api.ts';
import { attempt, isBadValue, isLatencyError } from '../../engine/errors.ts';
import type { load } from '../../engine/index.ts';
import { PRACTICE } from '../../engine/measure/practice.ts';
import { simulatedTarget, targetOf } from '../../engine/measure/target.ts';
import { PLAIN } from '../../engine/numbers.ts';
import { sourceOf, type ExercisePool, type Field, type MarkRole } from '../../engine/private.ts';
import { Locale } from '../../i18n/locale.ts';
import { isolated, ltr } from '../../i18n/text.ts';
import { noteText } from '../../ui/note-text.ts';
import { refusalText } from '../../ui/notice.ts';
import { doubtText } from '../../ui/number-field.ts';
import type { Widget } from '../../ui/widget.ts';
import { words as courseWords } from '../page.ts';
import { readSeed } from '../seed.ts';
import type { Typed } from './activity.ts';
import { localeOf } from './notation.ts';
import { readPool, type Outcome } from './own-data/read.ts';
import { locale, words } from './page.ts';
import { lines } from './text.ts';

/** They all travel in the address of an iframe. */
const MOST_VALUES = 2000;
const LONGEST_TEXT = 1e6;
const VALUES_ECHOED = 6;

/** An attribute with a remark on how it was read, or the reason why there is none. */
export type Reading = { attribute?: string; remark?: string; problem?: string; outcome?: Outcome };

const i18n = Locale.of(locale);
const notation = new Intl.NumberFormat(locale, { useGrouping: false, maximumFractionDigits: 20 });
const separator = notation.format(0.5).includes(',') ? '; ' : ', ';

/** An attribute's numbers, as the instructor would type them. */
export const asTyped = (attribute: string): string =>
  attribute
    .split(',')
    .map((part) => (part && Number.isFinite(Number(part)) ? notation.format(Number(part)) : part))
    .join(separator);

function echoOf(values: (number | string)[]): string {
  const first = asTyped(values.slice(0, VALUES_ECHOED).join()) + (values.length > VALUES_ECHOED ? '…' : '');
  return words.readAs(notation.format(values.length), ltr(first));
}

async function readList(typed: Typed, mark?: MarkRole): Promise<Reading> {
  const { text } = typed;
  if (!text.trim()) return { attribute: '' };
  const tooMany = { problem: words.tooManyValues(notation.format(MOST_VALUES)) };
  if (text.length > LONGEST_TEXT) return tooMany;
  let run: Run | undefined;
  try {
    const lab = await (LatencyLab as { load: typeof load }).load();
    run = await lab.read(text, { locale: localeOf(typed).tag, mark });
    const { counts } = run.report();
    if ((counts.total ?? 0) > MOST_VALUES) return tooMany;
    const values = [...run.values(), ...Array<string>(counts.timeouts ?? 0).fill('timeout')];
    if (!values.length) return { problem: words.noValues };
    const remarks = [
      echoOf(values),
      ...sourceOf(run).notes.map((note) => (note.code === 'ambiguous-mark' ? words.ambiguous : noteText(note, i18n))),
      counts.failed && words.failuresLeftOut,
    ];
    return { attribute: values.join(), remark: [...new Set(remarks)].filter(Boolean).join('\n') };
  } catch (error) {
    if (!isLatencyError(error) || error.code === 'no-numbers' || error.choices) return { problem: words.noValues };
    return { problem: isBadValue(error) ? words.unreadable(isolated(error.text ?? '')) : refusalText(error, i18n) };
  } finally {
    run?.free();
  }
}

export const poolRemark = ({ values, size, total }: ExercisePool): string =>
  lines(echoOf(values.split(',')), size < total ? words.ownExercises.pool(i18n.number(size), i18n.number(total)) : '');

/** An exercise's list may be of any length. Its `outcome` has what was assumed, for the form to offer other readings. */
export async function readOwnList(typed: Typed): Promise<Reading> {
  if (!typed.text.trim()) return { attribute: '' };
  const outcome = await readPool(typed.text, { locale: localeOf(typed).tag });
  if (outcome.error) return { problem: refusalText(outcome.error, i18n), outcome };
  return { attribute: outcome.pool.values, remark: poolRemark(outcome.pool), outcome };
}

function readOne(field: Field, typed: Typed, problem: string): Reading {
  const [{ text }, own] = [typed, localeOf(typed)];
  if (!text.trim()) return { attribute: '' };
  const value = attempt(() => own.readField(field, text)).value?.value;
  return value ? { attribute: String(value), remark: doubtText(field, text, own) } : { problem };
}

const isPercent = (value: string) => !attempt(() => PLAIN.readPercent(value)).error;

/** A list's reader may take 99.999 for thousands, which no percentile has. */
async function readPercentiles(typed: Typed): Promise<Reading> {
  for (const mark of [undefined, 'decimal'] as const) {
    const reading = await readList(typed, mark);
    if (reading.attribute?.split(',').filter(Boolean).every(isPercent))
      return { ...reading, remark: reading.remark?.includes(words.ambiguous) ? reading.remark : undefined };
  }
  return { problem: words.badPercentile };
}

/** The engine's public API has no call for curl's times, so a hidden waterfall reads them. */
async function readTimes({ text }: Typed): Promise<Reading> {
  const times = text.trim();
  await customElements.whenDefined('latency-waterfall');
  const waterfall = Object.assign(document.createElement('latency-waterfall') as Widget, { times, hidden: true });
  await document.body.appendChild(waterfall).updateComplete;
  const problem = waterfall.renderRoot.querySelector('[role=alert]')?.textContent.trim();
  waterfall.remove();
  return problem ? { problem } : { attribute: times };
}

function readAddress({ text }: Typed): Reading {
  const address = text.trim();
  const isPractice = PRACTICE.some((name) => address === `practice:${name}`) || simulatedTarget(address);
  const isRefused = address && !isPractice && attempt(() => targetOf(address)).error;
  return isRefused ? { problem: words.badEndpoint } : { attribute: address };
}

function readVariant({ text }: Typed): Reading {
  const seed = readSeed(text);
  return seed === undefined ? { problem: courseWords.badSeed } : { attribute: String(seed) };
}

/** By the name of the field, which is that of its attribute. */
export const READERS: Record<string, (typed: Typed) => Reading | Promise<Reading>> = {
  values: readList,
  a: readList,
  b: readList,
  target: (typed) => readOne('duration', typed, words.badTarget),
  percentile: (typed) => readOne('percentile', typed, words.badPercentile),
  percentiles: readPercentiles,
  seed: readVariant,
  times: readTimes,
  url: readAddress,
  body: ({ text }) => ({ attribute: text }),
};
