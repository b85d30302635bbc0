// Every public element. Its part defines it, so whoever shows one waits for that part.
import { Part } from '../loading/part.ts';

export const ELEMENTS = {
  'latency-cards': new Part(() => import('./cards/cards.ts')),
  'latency-chart': new Part(() => import('./chart/chart.ts')),
  'latency-classes': new Part(() => import('./classes/classes.ts')),
  'latency-compare': new Part(() => import('./compare/compare.ts')),
  'latency-detective': new Part(() => import('./detective/detective.ts')),
  'latency-exercise': new Part(() => import('./exercise/exercise.ts')),
  'latency-fan-out': new Part(() => import('./fan-out/fan-out.ts')),
  'latency-live': new Part(() => import('./live/live.ts')),
  'latency-load-model': new Part(() => import('./load-model/load-model.ts')),
  'latency-playground': new Part(() => import('./playground/playground.ts')),
  'latency-predict': new Part(() => import('./predict/predict.ts')),
  'latency-probe': new Part(() => import('./probe/probe.ts')),
  'latency-run-reader': new Part(() => import('./run-reader/run-reader.ts')),
  'latency-sampling': new Part(() => import('./sampling/sampling.ts')),
  'latency-size': new Part(() => import('./size/size.ts')),
  'latency-threshold': new Part(() => import('./threshold/threshold.ts')),
  'latency-waterfall': new Part(() => import('./waterfall/waterfall.ts')),
  'latency-windows': new Part(() => import('./windows/windows.ts')),
};

export type Tag = keyof typeof ELEMENTS;

export const isTag = (name: string): name is Tag => Object.hasOwn(ELEMENTS, name);
