// The elements that the builder offers.
import type { CHARTS } from '../../ui/data-choices.ts';

export type Setting =
  | 'chart'
  | 'charts'
  | 'data'
  | 'values'
  | 'a'
  | 'b'
  | 'times'
  | 'method'
  | 'percentile'
  | 'percentiles'
  | 'target'
  | 'seed'
  | 'mode'
  | 'url'
  | 'body';

export type Lock = 'data' | 'method' | 'target';

interface Offer {
  /** Each is an attribute, except `data`, which is a choice between `preset` and `values`. */
  settings?: Setting[];
  locks?: Lock[];
  /** Of its iframe, in pixels, until that has been measured. */
  height: number;
  /** Room for what it adds as it is used, in pixels, on a phone and on a wider screen. */
  grows?: [narrow: number, wide: number];
  /** Its iframe may then ask the reader for permission to reach a local address. */
  sendsRequests?: true;
}

const OFFERS = {
  chart: { settings: ['chart', 'data', 'method', 'target'], height: 540 },
  exercise: { settings: ['seed'], locks: ['data'], height: 640 },
  playground: {
    settings: ['data', 'method', 'charts', 'target', 'percentiles'],
    locks: ['data', 'method', 'target'],
    height: 900,
  },
  predict: { settings: ['values'], height: 520, grows: [80, 60] },
  compare: { settings: ['a', 'b', 'method'], locks: ['data', 'method'], height: 900 },
  detective: { settings: ['values', 'percentile'], locks: ['data'], height: 900, grows: [160, 120] },
  cards: { height: 760, grows: [640, 540] },
  classes: { height: 1200 },
  threshold: { settings: ['data', 'target'], locks: ['data'], height: 860 },
  'fan-out': { height: 760 },
  sampling: { height: 760 },
  windows: { height: 640 },
  waterfall: { settings: ['times'], locks: ['data'], height: 800 },
  'load-model': { height: 1000 },
  'run-reader': { height: 900 },
  live: { height: 1000 },
  probe: { settings: ['mode', 'url'], height: 900, grows: [500, 550], sendsRequests: true },
  size: { settings: ['body'], height: 960, sendsRequests: true },
} satisfies Record<string, Offer>;

/** A tag without its `latency-`. */
export type WidgetName = keyof typeof OFFERS;

export const WIDGETS: Record<WidgetName, Offer> = OFFERS;

export type Chart = (typeof CHARTS)[number];
