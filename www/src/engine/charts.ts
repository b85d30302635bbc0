// The private chart calls.
import { drawChart, nudge, valueAt } from '../../generated/bindings.js';
import type { ChartRequest, Ruler, Word } from '../../generated/bindings.js';
import type { Run } from './api.ts';
import { handleOf } from './run.ts';
import { call } from './wasm.ts';

export type {
  ChartId,
  ChartRequest,
  ChartTarget,
  Colour,
  Drawing,
  Palette,
  Rect,
  Ruler,
  Scale,
  Spot,
  Word,
} from '../../generated/bindings.js';

/** Sizes the canvas and draws on it. Null when there is nothing to draw. */
export const draw = (
  canvas: HTMLCanvasElement,
  [run, other]: readonly [Run | undefined, Run | undefined],
  request: ChartRequest,
  words: Record<Word, string>,
) => call(() => drawChart(canvas, run && handleOf(run).share(), other && handleOf(other).share(), request, words));

/** The round duration at a place on an axis, or past its end. */
export const durationAt = (ruler: Ruler, x: number) => call(() => valueAt(ruler, x));

/** The round duration so many key presses from `ms`. */
export const durationAfter = (ruler: Ruler, ms: number, presses: number) => call(() => nudge(ruler, ms, presses));
