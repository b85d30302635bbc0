// The private chart calls.
import {
  drawCumulativeChart,
  drawLiveChart,
  drawLoadChart,
  drawRepeatsChart,
  drawRunChart,
  nudge,
  valueAt,
} from '../../generated/bindings.js';
import type {
  ChartId,
  ChartPage,
  Experiment,
  LiveSubject,
  LoadSubject,
  Repeats,
  Ruler,
  RunSubject,
  SweepChart,
  Word,
} from '../../generated/bindings.js';
import type { Run } from './api.ts';
import { handleOf } from './run.ts';
import { call } from './wasm.ts';

export type {
  ChartId,
  ChartPage,
  Colour,
  Drawing,
  Experiment,
  Key,
  LatencyTarget as ChartTarget,
  LiveMetric,
  LiveSubject,
  LoadSubject,
  Palette,
  Rect,
  Repeats,
  Ruler,
  RunSubject,
  Scale,
  Spot,
  SweepChart,
  SweptTest,
  Word,
} from '../../generated/bindings.js';
export { OPEN_ON_LOG, type OfferedChart } from '../../generated/constants.ts';

export type LoadChartId = SweepChart | 'load-stall';
export type AnyChartId = ChartId | LoadChartId | 'repeats' | 'series';

/** The words that only the charts of a histogram use. */
export type BucketWord = Extract<Word, `bucket${string}`>;

/** The words that only the cumulative curve uses. */
export type ShareWord = Extract<Word, `share${string}`>;

/** Where a chart is drawn, and in which words. Each call sizes the canvas, and gives null with nothing to draw. */
export interface Easel {
  canvas: HTMLCanvasElement;
  page: ChartPage;
  words: Record<Exclude<Word, BucketWord | ShareWord>, string>;
}

export const drawRun = ({ canvas, page, words }: Easel, subject: RunSubject, run: Run, other?: Run) =>
  call(() => drawRunChart(canvas, handleOf(run), other && handleOf(other).share(), subject, page, words));

/** For a run of any kind. It needs the whole engine. */
export const drawCumulative = ({ canvas, page, words }: Easel, subject: RunSubject, run: Run, experiment: Experiment) =>
  call(() => drawCumulativeChart(canvas, handleOf(run), subject, experiment, page, words));

export const drawLoad = ({ canvas, page, words }: Easel, subject: LoadSubject) =>
  call(() => drawLoadChart(canvas, subject, page, words));

export const drawRepeats = ({ canvas, page, words }: Easel, repeats: Repeats) =>
  call(() => drawRepeatsChart(canvas, repeats, page, words));

export const drawLive = ({ canvas, page, words }: Easel, subject: LiveSubject) =>
  call(() => drawLiveChart(canvas, subject, page, words));

/** The round duration at a place on an axis, or past its end. */
export const durationAt = (ruler: Ruler, x: number) => call(() => valueAt(ruler, x));

/** The round duration so many key presses from `ms`. */
export const durationAfter = (ruler: Ruler, ms: number, presses: number) => call(() => nudge(ruler, ms, presses));
