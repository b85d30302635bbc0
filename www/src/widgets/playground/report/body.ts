// What the open report shows.
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { labelsOf } from '../../../engine/analysis.ts';
import type { AnalysisOptions, Run } from '../../../engine/api.ts';
import type { Analysis } from '../../../engine/private.ts';
import { button } from '../../../ui/notice.ts';
import { textOf, type Cell } from '../../../ui/sheet/cells.ts';
import { exportButtons } from '../../../ui/sheet/export-buttons.ts';
import { tableOf } from '../../../ui/sheet/table.ts';
import type { Stages } from '../../../ui/stages.ts';
import { verdictList } from '../../../ui/verdicts.ts';
import { hasNote, type View } from '../view.ts';
import { chartsOverTime, hasChartsOverTime, tailCurve } from './charts.ts';
import { exportsOf } from './exports.ts';
import { groupTable, sheetOf, type Origin, type Sheet } from './sheet.ts';
import { missingFromSlowest } from './slowest.ts';
import { TargetEditor } from './target-editor.ts';
import type { Targets } from './targets.ts';
import { shownEndpoint } from './terms.ts';
import { reportWords } from './words.ts';

const FIRST_ENDPOINTS = 15;
/** With fewer samples p99.9 is only the maximum again. */
const P999_FROM = 1000;

export class ReportBody {
  readonly #editor: TargetEditor;
  #showsEveryEndpoint = false;
  #whole: { run: Run; file: File | undefined; labels: string[]; saved: Analysis | undefined } | undefined;
  #last: { run: Run; key: string; analysis: Analysis } | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly stages: Stages,
    private readonly targets: Targets,
  ) {
    this.#editor = new TargetEditor(host, targets);
  }

  /** Before each render. Takes the targets of a saved report that has just been opened. */
  follow({ whole: run, report }: View, { file }: Origin): void {
    const before = this.#whole;
    if (run === before?.run) return;
    const saved = report.format === 'report' ? run.analysis({ mostEndpoints: 0 }) : undefined;
    this.#whole = { run, file, labels: labelsOf(run), saved };
    // Another notation reads the same input again, which must not undo what was typed since.
    const isSame = file === before?.file && JSON.stringify(saved) === JSON.stringify(before?.saved);
    if (isSame || !saved?.targets.length) return;
    this.#editor.adopt(saved.targets);
    // The charts of this render already have the earlier targets.
    void this.host.updateComplete.then(() => this.host.requestUpdate());
  }

  #optionsFor({ method, population, percentiles, report }: View): AnalysisOptions {
    const all = [
      ...percentiles,
      ...((report.counts.total ?? 0) >= P999_FROM ? [99.9] : []),
      ...this.targets.forCharts(shownEndpoint(report)).map(({ p }) => p),
      ...Object.keys(this.#whole?.saved?.percentiles ?? {}).map(Number),
    ];
    return {
      method,
      population,
      percentiles: [...new Set(all)].sort((a, b) => a - b),
      targets: this.targets.all,
      // One more than is shown tells that there are more.
      mostEndpoints: this.#showsEveryEndpoint ? undefined : FIRST_ENDPOINTS + 1,
    };
  }

  #analysisOf(run: Run, options: AnalysisOptions): Analysis {
    const key = JSON.stringify(options);
    if (run !== this.#last?.run || key !== this.#last.key) this.#last = { run, key, analysis: run.analysis(options) };
    return this.#last.analysis;
  }

  render(view: View, origin: Origin): TemplateResult {
    const { i18n } = view;
    const options = this.#optionsFor(view);
    const sheet = sheetOf(view, this.#analysisOf(view.run, options), origin);
    const part = sheet.analysis.notes.findIndex(({ code }) => code === 'narrowed');
    const pair = ([name, cell]: [string, Cell]) => html`<div><dt>${name}</dt><dd>${textOf(cell)}</dd></div>`;
    const percentiles = tableOf('percentiles', i18n.words.report.percentiles, sheet.percentiles, i18n);
    return html`<div class="stack">
      <dl class="report-facts">${sheet.facts.map(pair)}</dl>
      <div class="report-bar">${exportButtons(exportsOf(view, options, origin), i18n)}</div>
      ${part < 0 ? nothing : html`<p class="notice">${sheet.notes[part]}</p>`}
      ${sheet.totals.length ? html`<dl class="report-totals">${sheet.totals.map(pair)}</dl>` : nothing}
      ${this.#targets(view, sheet)}
      <div class="report-pairs">${percentiles}${this.stages.at(3, () => tailCurve(view, this.targets))}</div>
      ${this.stages.at(3, () => [this.#tail(view, sheet), this.#endpoints(view, sheet)])}
      <ul class="small report-notes">${sheet.notes.map((note, place) => (place === part ? nothing : html`<li>${note}</li>`))}</ul>
    </div>`;
  }

  #targets({ report, filter, i18n }: View, { verdicts }: Sheet): TemplateResult {
    const words = i18n.words.report;
    const scope = hasNote(report, 'narrowed')
      ? html`<p class="small">${reportWords(i18n).judgedAsFiltered}</p>`
      : nothing;
    return html`<div class="stack ${verdicts.length ? '' : 'on-screen'}">
      <h3>${words.targets}</h3>
      ${this.#editor.render(this.#whole?.labels ?? [], filter.endpoint, i18n)}
      <div class="stack" aria-live="polite">${verdicts.length ? [verdictList(verdicts, i18n), scope] : html`<p class="small">${words.noTargets}</p>`}</div>
    </div>`;
  }

  /** When the run was slow, and beside that which requests were. */
  #tail(view: View, { analysis, slowest }: Sheet): unknown {
    const { i18n } = view;
    const [hasCharts, hasList] = [hasChartsOverTime(view), slowest.length > 0];
    if (!hasCharts && !hasList) return nothing;
    const hasNames = analysis.slowest.some(({ endpoint }) => endpoint !== null);
    const list = () =>
      tableOf('slowest', reportWords(i18n).slowest.title, slowest, i18n, missingFromSlowest(analysis, i18n));
    return html`<div class="report-pairs report-tail ${hasNames ? 'with-names' : ''}">
      ${hasCharts ? html`<div class="stack">${chartsOverTime(view, analysis, this.targets)}</div>` : nothing}
      ${hasList ? list() : nothing}
    </div>`;
  }

  #endpoints({ i18n }: View, { analysis }: Sheet): unknown {
    const words = i18n.words.report;
    const { endpoints } = analysis;
    if (endpoints.length === 0) return nothing;
    const isCut = !this.#showsEveryEndpoint && endpoints.length > FIRST_ENDPOINTS;
    const table = groupTable(words.endpoint, isCut ? endpoints.slice(0, FIRST_ENDPOINTS) : endpoints, analysis, i18n);
    const showAll = () => {
      this.#showsEveryEndpoint = true;
      this.host.requestUpdate();
    };
    const small = isCut ? [words.busiest(i18n.number(FIRST_ENDPOINTS))] : [];
    return html`${tableOf('endpoints', words.byEndpoint, table, i18n, small)}
      ${isCut ? html`<div class="row on-screen">${button({ label: words.showAll, run: showAll })}</div>` : nothing}`;
  }
}
