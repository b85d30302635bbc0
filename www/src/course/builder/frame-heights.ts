// A height for each frame that fits at any width, for an LMS that runs no script of ours and never resizes a frame.
import type { Attributes } from '../markup.ts';
import { measure, type Measures } from './measuring.ts';
import { WIDGETS, type WidgetName } from './widgets.ts';

/** The learner's fonts are not the instructor's. */
const SPARE = { share: 0.04, pixels: 16 };
/** A smaller change of height is not worth its words in the snippet. */
const SMALLEST_STEP = 40;
/** Where `style` is dropped, the plain height is that for a phone, so that nothing is hidden. */
const PHONE_WIDTH = 320;
/** The instructor may still be typing. */
const DELAY_MS = 250;

export interface Framed {
  widget: WidgetName;
  attributes: Attributes;
}

interface Band {
  from: number;
  height: number;
}

/** Null where it could not be measured. */
const known = new Map<string, Band[] | null>();
let wanted: Framed[] = [];
let isWorking = false;
let onMeasured = () => {};

const keyOf = ({ widget, attributes }: Framed) => JSON.stringify([widget, { ...attributes, theme: undefined }]);

/** Text gets shorter as it widens and a chart taller, so each band takes the taller of its two ends. */
function bandsOf(widget: WidgetName, measures: Measures): Band[] {
  const bands: (Band & { lowest: number })[] = [];
  for (const [place, [from, atStart]] of measures.entries()) {
    const [narrow, wide] = WIDGETS[widget].grows ?? [0, 0];
    const tallest = Math.max(atStart, measures[place + 1]?.[1] ?? 0) + (from < 544 ? narrow : wide);
    const height = Math.ceil(tallest * (1 + SPARE.share)) + SPARE.pixels;
    const last = bands.at(-1);
    const joined = last && { height: Math.max(last.height, height), lowest: Math.min(last.lowest, height) };
    if (joined && joined.height - joined.lowest < SMALLEST_STEP) Object.assign(last, joined);
    else bands.push({ from, height, lowest: height });
  }
  return bands;
}

/** Each clamp is a switch: its whole step while the snippet is narrower than its width, and else nothing. */
function cssHeight(bands: Band[]): string {
  const steps = bands.slice(1).map(({ from, height }, place) => {
    const step = (bands[place]?.height ?? 0) - height;
    return ` ${step < 0 ? '-' : '+'} clamp(0px, (${from}px - 100cqw) * 9999, ${Math.abs(step)}px)`;
  });
  return `calc(${bands.at(-1)?.height}px${steps.join('')})`;
}

const nextToMeasure = () => wanted.find((frame) => !known.has(keyOf(frame)));

async function measureAll(): Promise<void> {
  isWorking = true;
  await new Promise((wake) => setTimeout(wake, DELAY_MS));
  for (let frame = nextToMeasure(); frame; frame = nextToMeasure()) {
    const measures = await measure(frame.widget, frame.attributes).catch(() => null);
    known.set(keyOf(frame), measures && bandsOf(frame.widget, measures));
    await new Promise((wake) => setTimeout(wake));
  }
  isWorking = false;
  onMeasured();
}

addEventListener('online', () => {
  for (const [key, bands] of known) if (!bands) known.delete(key);
  if (nextToMeasure()) onMeasured();
});

export function whenFramesAreMeasured(listener: () => void): void {
  onMeasured = listener;
}

/** Whether the sizes that were last asked for are still the rough ones. */
export const areFramesPending = (): boolean => nextToMeasure() !== undefined;

/** The attributes that size each frame. Until it has been measured, a frame has its widget's rough height. */
export function frameSizes(frames: Framed[]): Attributes[] {
  wanted = frames;
  if (!isWorking && nextToMeasure()) void measureAll();
  return frames.map((frame): Attributes => {
    const bands = known.get(keyOf(frame));
    const onPhone = bands?.filter(({ from }) => from <= PHONE_WIDTH).at(-1);
    if (!bands || !onPhone) return { width: '100%', height: WIDGETS[frame.widget].height };
    return { width: '100%', height: onPhone.height, style: `height: ${cssHeight(bands)}` };
  });
}
