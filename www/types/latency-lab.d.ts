// The types of `import 'latency-lab'`. The build copies this file into dist/, beside engine.d.ts.
import type { load, Method, OfferedChart, OfferedPreset, Run } from './engine.js';

export type Report = ReturnType<Run['report']>;
/** In ms. As text, with a decimal point and commas between values. */
export type Latencies = string | readonly number[] | Float64Array;
export type Chart = OfferedChart;
export type Preset = OfferedPreset;

export interface LatencyElement extends HTMLElement {
  locale?: string;
  theme?: 'light' | 'dark';
  lock?: string | readonly ('data' | 'method' | 'target' | 'all')[];
  keep?: string;
}

interface DataElement extends LatencyElement {
  values?: Latencies;
  preset?: Preset;
  method: Method;
  target?: string | number;
}

export interface LatencyPlayground extends DataElement {
  percentiles?: string | readonly number[];
  targets?: string | readonly string[];
  charts?: string | readonly Chart[];
  sections?: string | readonly string[];
  linkBase?: string;
  readonly report: Report | null;
}

export interface LatencyChart extends DataElement {
  chart?: Chart;
}

export interface LatencyCompare extends LatencyElement {
  a?: Latencies;
  b?: Latencies;
  method: Method;
  run?: Run | readonly Run[];
}

export interface LatencyDetective extends LatencyElement {
  values?: Latencies;
  percentile?: string | number;
  run?: Run;
}

export interface LatencyExercise extends LatencyElement {
  kind?: string;
  seed?: string | number;
  /** An instructor's own data, and what to ask about it. */
  values?: string | readonly number[];
  percentile?: string | number;
  method?: Method | 'halves';
  target?: string | number;
  /** From 1 to 10, or `unlimited`. */
  tries?: string | number;
  hint?: 0 | 1 | 2 | '0' | '1' | '2' | 'never';
  solution?: 1 | 2 | 3 | '1' | '2' | '3' | 'end' | 'never';
  layout?: 'compact';
  sheet?: 'questions' | 'key';
}

export interface LatencyPredict extends LatencyElement {
  values?: Latencies;
  percentile?: string | number;
}

export interface LatencyProbe extends LatencyElement {
  mode: 'samples' | 'benchmark' | 'compare';
  url?: string;
  urlB?: string;
  requests?: string | number;
  concurrency?: string | number;
}

export interface LatencySize extends LatencyElement {
  body?: string;
  url?: string;
}

export interface LatencyWaterfall extends LatencyElement {
  times?: string | readonly number[];
}

export interface ExerciseResult {
  kind: string;
  seed: number;
  correct: boolean;
  mistake: string | null;
  /** Right, and on numbers that still counted. */
  earned: boolean;
}

declare global {
  var LatencyLab: { load: typeof load };

  interface HTMLElementTagNameMap {
    'latency-cards': LatencyElement;
    'latency-chart': LatencyChart;
    'latency-classes': LatencyElement;
    'latency-compare': LatencyCompare;
    'latency-detective': LatencyDetective;
    'latency-exercise': LatencyExercise;
    'latency-fan-out': LatencyElement;
    'latency-live': LatencyElement;
    'latency-load-model': LatencyElement;
    'latency-playground': LatencyPlayground;
    'latency-predict': LatencyPredict;
    'latency-probe': LatencyProbe;
    'latency-run-reader': LatencyElement;
    'latency-sampling': LatencyElement;
    'latency-size': LatencySize;
    'latency-threshold': DataElement;
    'latency-waterfall': LatencyWaterfall;
    'latency-windows': LatencyElement;
  }

  interface GlobalEventHandlersEventMap {
    'latency-change': CustomEvent<Report>;
    'latency-answer': CustomEvent<ExerciseResult>;
  }
}
