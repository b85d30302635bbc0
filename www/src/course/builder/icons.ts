import { html, type TemplateResult } from 'lit';
import type { Item } from './activity.ts';
import type { Chart, WidgetName } from './widgets.ts';

/** Two paths in a square of 24: one in the colour of percentiles, and one in the mean's. */
const PATHS: Record<Exclude<WidgetName, 'chart'> | Chart, [string, string]> = {
  'mean-vs-p95': ['M3 18h.1M5 18h.1M5 15h.1M7 18h.1M22 18h.1M18 5v15', 'M11 5v15'],
  quartiles: ['M2 7h4M6 4h9v6H6zM15 7h7', 'M2 17h2M4 14h14v6H4zM18 17h4'],
  'tail-signature': ['M4 20v-3M9 20v-4M14 20v-7', 'M20 20V4'],
  'tail-curve': ['M3 19c11 0 14-2 17-15', 'M3 10h8'],
  'cumulative-curve': ['M2 20h3v-5h3V9h4V5h10', 'M16 3v18'],
  exercise: ['M4 4h16v16H4z', 'M8 12l3 3 5-6'],
  playground: ['M3 7h18M3 17h18', 'M8 4v6M16 14v6'],
  predict: ['M3 20h18', 'M9 7a3 3 0 1 1 3 3v2M12 15.5h.1'],
  compare: ['M2 19c4 0 3-13 6-13s3 13 8 13', 'M8 19c5 0 4-9 7-9s3 9 7 9'],
  detective: ['M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0', 'M15 15l6 6'],
  cards: ['M3 4h5v7H3zM10 4h5v7h-5zM17 4h4v7h-4z', 'M3 18h4M7 15h9v6H7zM16 18h5'],
  classes: ['M3 20V6h6v14M9 12h6v8M15 17h6v3H3', 'M15 4v16'],
  threshold: ['M2 20h3v-6h3V8h5V5h9', 'M13 3v14M11 19l2-2 2 2'],
  'fan-out': ['M4 12l8-7M4 12h8', 'M4 12l17 7'],
  sampling: ['M3 6h15M8 12h13M7 18h8', 'M12 3v18'],
  windows: ['M3 6h7v12H3z', 'M14 6h7v12h-7z'],
  waterfall: ['M3 5h3M6 10h4M18 20h3', 'M10 15h8'],
  'load-model': ['M3 20l8-10h10', 'M3 15h8l9-11'],
  'run-reader': ['M5 3h14v18H5z', 'M9 8h6M9 12h6M9 16h3'],
  live: ['M2 14h5l3-9 4 14 2-5h2', 'M22 14h.1'],
  probe: ['M4 14a8 8 0 1 0 16 0 8 8 0 1 0-16 0M10 2h4', 'M12 14l3-4'],
  size: ['M3 5h18v5H3z', 'M3 14h8v5H3z'],
};

export function iconOf({ widget, attributes }: Item): TemplateResult {
  const [first, second] = PATHS[widget === 'chart' ? (attributes.chart as Chart) : widget] ?? [];
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${first} /><path d=${second} /></svg>`;
}
