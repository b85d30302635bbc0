// What a widget asks a chart to show.
import type { Run } from '../../engine/api.ts';
import type { ChartRequest, ChartTarget, Scale } from '../../engine/charts.ts';
import type { Locale } from '../../i18n/locale.ts';
import { hold, letGo } from '../run-lifetime.ts';

/** What to draw, and for whom. */
export type ChartView = Pick<ChartRequest, 'chart' | 'errorsUnder'> &
  Partial<Pick<ChartRequest, 'method' | 'population'>> & {
    run?: Run | undefined;
    /** What a chart with no run is drawn from. */
    numbers?: number[] | undefined;
    names?: string[] | undefined;
    /** For a kind of chart that a widget shows several of. The id is unique in the widget. */
    own?: { id: string; title: string } | undefined;
    /** Given, the chart keeps to this scale and has no switch. */
    scale?: Scale | undefined;
    /** A second run, for the charts that overlay two. */
    other?: Run | undefined;
    targets?: readonly ChartTarget[] | undefined;
    i18n: Locale;
  };

/** Targets and numbers are compared by value, so that a widget may list them afresh each time it renders. */
const inputsOf = (view: ChartView) => [
  view.chart,
  view.run,
  view.other,
  view.method,
  view.population,
  view.i18n,
  view.errorsUnder,
  view.scale,
  JSON.stringify([view.targets, view.numbers, view.names, view.own]),
];

export function differs(next: ChartView | undefined, last: ChartView | undefined): boolean {
  if (!next || !last) return true;
  const before = inputsOf(last);
  return inputsOf(next).some((input, place) => input !== before[place]);
}

/** The same view with its own hold on each run. Undefined if one of them has been freed. */
export function holdView(view: ChartView): ChartView | undefined {
  const held = { ...view, run: view.run && hold(view.run), other: view.other && hold(view.other) };
  const isWhole = !held.run === !view.run && !held.other === !view.other;
  if (!isWhole) letGoOfView(held);
  return isWhole ? held : undefined;
}

export function letGoOfView(held: ChartView | undefined): void {
  letGo(held?.run);
  letGo(held?.other);
}
