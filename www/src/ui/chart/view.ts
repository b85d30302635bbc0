// What a widget asks a chart to show.
import type { Run } from '../../engine/api.ts';
import type {
  drawRun,
  Experiment,
  LiveSubject,
  LoadChartId,
  LoadSubject,
  Repeats,
  RunSubject,
  Scale,
  Word,
} from '../../engine/charts.ts';
import type { Locale } from '../../i18n/locale.ts';
import { hold, letGo } from '../run-lifetime.ts';

interface Framing {
  /** For a kind of chart that a widget shows several of. The id is unique in the widget. */
  own?: { id: string; title: string } | undefined;
  /** Given, the chart keeps to this scale and has no switch. */
  scale?: Scale | undefined;
  /** For data that suits the log scale, in a chart that usually opens on the linear one. */
  opensOnLog?: boolean;
  /** Beside or instead of the usual ones. */
  words?: Partial<Record<Word, string>>;
  i18n: Locale;
}

interface OfRun extends Pick<RunSubject, 'chart'>, Partial<Omit<RunSubject, 'chart' | 'scale'>> {
  run: Run;
  /** A second run, for the charts that overlay two. */
  other?: Run | undefined;
  /** For the cumulative curve. */
  experiment?: Experiment;
  /** For runs that the usual call cannot draw. */
  draw?: typeof drawRun;
}

export type RunView = Framing & OfRun;

/** What to draw, and for whom. */
export type ChartView = Framing &
  (
    | OfRun
    | { chart: LoadChartId; load: LoadSubject }
    | { chart: 'series'; live: LiveSubject }
    | { chart: 'repeats'; repeats: Repeats }
  );

/** The same view with its own hold on each run. Undefined if one of them has been freed. */
export function holdView(view: ChartView): ChartView | undefined {
  if (!('run' in view)) return view;
  const run = hold(view.run);
  const other = run && view.other && hold(view.other);
  if (run && (other || !view.other)) return { ...view, run, other };
  letGo(run);
  return undefined;
}

export function letGoOfView(held: ChartView | undefined): void {
  if (!held || !('run' in held)) return;
  letGo(held.run);
  letGo(held.other);
}
