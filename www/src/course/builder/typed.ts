// Turns what an instructor types, in their own notation, into an attribute. The engine does the reading.
import type { Run } from '../../engine/api.ts';
import { attempt, type LatencyError } from '../../engine/errors.ts';
import type { load } from '../../engine/index.ts';
import { PRACTICE } from '../../engine/measure/practice.ts';
import { simulatedTarget, targetOf } from '../../engine/measure/target.ts';
import { isolated, ltr } from '../../i18n/text.ts';
import type { Widget } from '../../ui/widget.ts';
import { words as courseWords } from '../page.ts';
import { readSeed } from '../seed.ts';
import { locale, words } from './page.ts';

/** They all travel in the address of an iframe. */
const MOST_VALUES = 2000;
const LONGEST_TEXT = 1e6;
const VALUES_ECHOED = 6;

/** An attribute with a remark on how it was read, or the reason why there is none. */
export type Reading = { attribute: string; remark?: string } | { problem: string };

const notation = new Intl.NumberFormat(locale, { useGrouping: false, maximumFractionDigits: 20 });
const separator = notation.format(0.5).includes(',') ? '; ' : ', ';

/** An attribute's numbers, as the instructor would type them. */
export const asTyped = (attribute: string): string =>
  attribute
    .split(',')
    .map((part) => (part && Number.isFinite(Number(part)) ? notation.format(Number(part)) : part))
    .join(separator);

export async function readList(text: string): Promise<Reading> {
  if (!text.trim()) return { attribute: '' };
  const tooMany = { problem: words.tooManyValues(notation.format(MOST_VALUES)) };
  if (text.length > LONGEST_TEXT) return tooMany;
  let run: Run | undefined;
  try {
    const lab = await (LatencyLab as { load: typeof load }).load();
    run = await lab.read(text, { locale });
    const { counts, notes } = run.report();
    if ((counts.total ?? 0) > MOST_VALUES) return tooMany;
    const values = [...run.values(), ...Array<string>(counts.timeouts ?? 0).fill('timeout')];
    if (!values.length) return { problem: words.noValues };
    const echo = asTyped(values.slice(0, VALUES_ECHOED).join()) + (values.length > VALUES_ECHOED ? '…' : '');
    const remarks = [
      words.readAs(notation.format(values.length), ltr(echo)),
      notes.some(({ code }) => code.startsWith('ambiguous')) && words.ambiguous,
      counts.failed && words.failuresLeftOut,
    ];
    return { attribute: values.join(), remark: remarks.filter(Boolean).join('\n') };
  } catch (error) {
    const { text: bad } = error as LatencyError;
    return { problem: bad ? words.unreadable(isolated(bad)) : words.noValues };
  } finally {
    run?.free();
  }
}

async function readNumbers(text: string, most: number, isAllowed: (value: number) => boolean, problem: string) {
  const reading = await readList(text);
  if ('problem' in reading) return { problem };
  const values = reading.attribute.split(',').filter(Boolean).map(Number);
  if (values.length > most || !values.every(isAllowed)) return { problem };
  return {
    attribute: reading.attribute,
    remark: reading.remark?.includes(words.ambiguous) ? reading.remark : undefined,
  };
}

const isPercent = (value: number) => value > 0 && value <= 100;

export const readTarget = (text: string) => readNumbers(text, 1, (ms) => ms > 0, words.badTarget);

export const readPercentile = (text: string) => readNumbers(text, 1, isPercent, words.badPercentile);

export const readPercentiles = (text: string) => readNumbers(text, Infinity, isPercent, words.badPercentile);

/** The engine's public API has no call for curl's times, so a hidden waterfall reads them. */
export async function readTimes(text: string): Promise<Reading> {
  const times = text.trim();
  await customElements.whenDefined('latency-waterfall');
  const waterfall = Object.assign(document.createElement('latency-waterfall') as Widget, { times, hidden: true });
  await document.body.appendChild(waterfall).updateComplete;
  const problem = waterfall.renderRoot.querySelector('[role=alert]')?.textContent.trim();
  waterfall.remove();
  return problem ? { problem } : { attribute: times };
}

export function readAddress(text: string): Reading {
  const address = text.trim();
  const isPractice = PRACTICE.some((name) => address === `practice:${name}`) || simulatedTarget(address);
  const isRefused = address && !isPractice && attempt(() => targetOf(address)).error;
  return isRefused ? { problem: words.badEndpoint } : { attribute: address };
}

export function readVariant(text: string): Reading {
  const seed = readSeed(text);
  return seed === undefined ? { problem: courseWords.badSeed } : { attribute: String(seed) };
}
