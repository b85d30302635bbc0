// The figures themselves: three large ones, the method switch, and each key percentile in a sentence.
import { html, nothing, type TemplateResult } from 'lit';
import type { ChartId } from '../../engine/charts.ts';
import { belowMean, METHODS, type Method, type Note } from '../../engine/private.ts';
import { segmented } from '../../ui/controls.ts';
import { noteText } from '../../ui/note-text.ts';
import { notice } from '../../ui/notice.ts';
import { hasNote, isToolsSummary, outsideData, percentilesOf, type View } from './view.ts';

export const stat = (id: string, value: number | null | undefined, { i18n }: View) =>
  html`<span data-stat=${id} dir="ltr">${i18n.figure(value)}</span>`;

const outsideMark = (p: number, view: View) =>
  outsideData(view.report).includes(p)
    ? html`<span class="warning" title=${view.i18n.words.playground.outsideKey}>*</span>`
    : nothing;

export function headline(view: View): TemplateResult {
  const { run, report, population, i18n } = view;
  const { common, playground } = i18n.words;
  const tile = (id: string, colour: string, label: string, value: number | null | undefined, mark: unknown = nothing) =>
    html`<div class="tile ${colour}" part="figure">
      <dt>${label}</dt>
      <dd class=${i18n.figure(value).length > 6 ? 'long' : ''}><b>${stat(id, value, view)}${mark}</b> <small>${common.ms}</small></dd>
    </div>`;
  const below = report.kind === 'samples' && !hasNote(report, 'already-summarised') ? belowMean(run, population) : null;
  return html`<dl class="tiles" aria-live="polite" aria-atomic="true">
      ${tile('mean', 'mean', common.mean, report.mean)}
      ${tile('p50', 'median', common.median, report.percentiles[50])}
      ${tile('p95', 'percentile', 'p95', report.percentiles[95], outsideMark(95, view))}
    </dl>
    ${below?.faster ? html`<p class="insight">${playground.belowMean(i18n.count(below.faster), i18n.count(below.samples))}</p>` : nothing}`;
}

export function methodSwitch(
  { run, method, population, i18n }: View,
  isLocked: boolean,
  onChange: (method: Method) => void,
): TemplateResult {
  const { common, playground } = i18n.words;
  const options = METHODS.map((value) => ({
    value,
    label: common.methods[value],
    detail: html`<bdo dir="ltr">p95 = ${i18n.figure(run.percentile(95, value, { population }))}</bdo>`,
  }));
  return segmented({ name: 'method', legend: playground.methodLegend, options, value: method, isLocked, onChange });
}

const CAVEATS: readonly Note['code'][] = ['few-samples', 'outside-data', 'untimed'];

export const caveats = ({ report, i18n }: View): unknown =>
  report.notes.filter(({ code }) => CAVEATS.includes(code)).map((note) => notice(noteText(note, i18n)));

/** The percentiles that a chart marks, beyond those of the tiles. */
const CHARTED: Partial<Record<ChartId, number[]>> = {
  quartiles: [25, 75],
  'tail-signature': [90, 99],
  'tail-curve': [90, 99],
};

/** For a playground without its words: the warnings about the tiles and the charts, which are never left out. */
export function caveatsAlone(view: View, charts: readonly ChartId[]): unknown {
  const { run, method, population } = view;
  const percentiles = [...new Set([50, 95, ...charts.flatMap((chart) => CHARTED[chart] ?? [])])].sort((a, b) => a - b);
  return caveats({ ...view, report: run.report({ method, population, percentiles }) });
}

/** Those that have no tile, ascending, with any that were added or typed, such as p99.9. */
export function otherPercentiles({ run, report, i18n }: View) {
  const isTyped = report.kind === 'summary' && !isToolsSummary(report);
  const values = { ...report.percentiles, ...(isTyped && run.analysis().percentiles) };
  return percentilesOf({ ...report, percentiles: values })
    .filter(([p]) => ![50, 95, 100].includes(p))
    .map(([p, value]) => {
      const quartile = { 25: 'Q1', 75: 'Q3' }[p];
      return { id: quartile?.toLowerCase() ?? `p${p}`, label: quartile ?? i18n.percentile(p), p, value };
    });
}

export function inWords(view: View): unknown {
  const { report, i18n } = view;
  const { common, playground } = i18n.words;
  const sentence = (p: keyof typeof playground.sentences) => html`<li>
    <b class="percentile">${i18n.percentile(p)}${outsideMark(p, view)}</b>
    <span>${playground.sentences[p](i18n.ms(report.percentiles[p]))}</span>
  </li>`;
  const cell = (id: string, label: string, value: number | null | undefined, p = 0) =>
    html`<div><dt>${label}</dt><dd>${stat(id, value, view)}${outsideMark(p, view)}</dd></div>`;
  const others = otherPercentiles(view).map(({ id, label, p, value }) => cell(id, label, value, p));
  const known = ([50, 90, 95, 99] as const).filter((p) => report.percentiles[p] !== null);
  const sentences = known.length ? html`<ul class="sentences">${known.map(sentence)}</ul>` : nothing;
  return html`<h2>${playground.inWords}</h2>
    ${hasNote(report, 'already-summarised') ? html`<p>${playground.ofRows}</p>` : sentences}
    ${report.kind === 'samples' && !known.length ? html`<p>${playground.noSamples}</p>` : nothing}
    <dl class="others">
      ${cell('min', common.min, report.min)}${others}${cell('max', common.max, report.max)}
    </dl>
    ${caveats(view)}`;
}
