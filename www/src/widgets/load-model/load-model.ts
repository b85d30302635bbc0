/**
 * `<latency-load-model>`: a simulated load test of a connection pool.
 *
 * Attributes: lang, locale.
 */
import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import * as v from 'valibot';
import type { LoadChartId, LoadSubject, SweepChart, SweptTest } from '../../engine/charts.ts';
import { LOAD, loadFigures, STALL, stallFigures, type LoadChoices } from '../../engine/load.ts';
import { WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { chartFrame } from '../../ui/chart/frame.ts';
import { chartStyles } from '../../ui/chart/styles.ts';
import { formula, valueOf } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import { FIRST_CHOICES, RANGES } from './choices.ts';
import css from './load-model.css';
import { LOAD_WORDS, loadWords } from './words.ts';

const SWEPT = Array.from({ length: RANGES.users[1] / RANGES.users[2] }, (_, index) => (index + 1) * RANGES.users[2]);

const within = ([least, most]: readonly [number, number, number]) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const CHOICES = v.object({ users: within(RANGES.users), think: within(RANGES.think), pool: within(RANGES.pool) });

export class LoadModel extends Widget {
  static override styles = [Widget.styles, chartStyles, sheets(css)];

  protected override readonly catalogues = [WIDGET_WORDS, LOAD_WORDS];

  @state() private settings = FIRST_CHOICES;
  @state() private isStalled = false;

  /** Kept while only the users change. */
  private sweep: SweptTest[] | undefined;

  protected override work(): Keepable {
    return together({
      settings: keepable(
        CHOICES,
        () => this.settings,
        (settings) => ([this.settings, this.sweep] = [settings, undefined]),
      ),
      isStalled: keepable(
        v.boolean(),
        () => this.isStalled,
        (isStalled) => (this.isStalled = isStalled),
      ),
    });
  }

  private slider(name: keyof LoadChoices): unknown {
    const { i18n } = this;
    const [min, max, step] = RANGES[name];
    const value = this.settings[name];
    const slide = (event: Event) => {
      if (name !== 'users') this.sweep = undefined;
      this.settings = { ...this.settings, [name]: Number(valueOf(event)) };
    };
    return html`<label class="field spread"><span>${loadWords(i18n)[name]}</span><b aria-hidden="true">${i18n.number(value)}</b>
      <input type="range" dir="ltr" name=${name} min=${min} max=${max} step=${step} .value=${String(value)} @input=${slide} />
    </label>`;
  }

  private chart(chart: LoadChartId, load: LoadSubject): unknown {
    // Wrapped, because a chart that follows another gets a rule above it.
    return html`<div>${chartFrame({ chart, load, scale: 'linear', i18n: this.i18n })}</div>`;
  }

  private stall(): unknown {
    const { i18n } = this;
    const load = loadWords(i18n);
    const { common, charts } = i18n.words;
    const { waiting, steady } = stallFigures(this.settings);
    const row = (key: string, name: string, cells: string[]) =>
      html`<tr data-figure=${key}><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
    const inMs = (key: 'median' | 'p95' | 'max', name: string) =>
      row(key, `${name} (${common.ms})`, [waiting[key], steady[key]].map(i18n.figure));
    const sent = [waiting, steady].map(({ stall }) => i18n.number(stall?.sent ?? 0));
    const trace = waiting.stall;
    return html`<p class="small">${load.stallTerms}</p>
      <div class="panes">
        <div class="stack"><table>
          <thead><tr>${(['statistic', 'waitingUsers', 'steadyArrivals'] as const).map((word) => html`<th scope="col">${charts.words[word]}</th>`)}</tr></thead>
          <tbody>${row('sent', load.sentInStall, sent)}${inMs('median', common.median)}${inMs('p95', i18n.percentile(95))}${inMs('max', common.max)}</tbody>
        </table>
        <p role="status">${trace && `${load.usualP95(i18n.ms(trace.usualP95))} ${trace.showsInP95 ? load.stallShows : load.stallHides}`}</p></div>
        ${this.chart('load-stall', { stall: { stall: STALL, waiting: waiting.sent, steady: steady.sent } })}
      </div>`;
  }

  protected override content(): unknown {
    const { i18n, settings } = this;
    const load = loadWords(i18n);
    const { common } = i18n.words;
    const { number, figure } = i18n;
    const tests = (this.sweep ??= SWEPT.map((users) => ({ users, ...loadFigures({ ...settings, users }) })));
    const now = loadFigures(settings);
    const swept = (chart: SweepChart) => this.chart(chart, { sweep: { chart, users: settings.users, tests } });
    return html`<div class="stack">
      <p class="small"><span class="badge">${common.simulated}</span> ${load.terms(number(LOAD.service), number(LOAD.timeout), number(LOAD.length))}</p>
      <div class="panes">${this.slider('users')}${this.slider('think')}${this.slider('pool')}</div>
      <div class="panes">${swept('load-throughput')}${swept('load-p95')}${swept('load-errors')}</div>
      <div class="panes">${swept('load-utilisation')}${swept('load-queue')}</div>
      <p class="small">${load.law}</p>
      ${formula(`${figure(now.rate)} × (${i18n.rounded(now.meanSeconds, 3)} + ${number(settings.think)}) ≈ ${figure(now.concurrency)}`)}
      <label><input type="checkbox" name="stall" .checked=${this.isStalled} @change=${() => (this.isStalled = !this.isStalled)} />
        ${load.stall(number(STALL.from), number(STALL.to))}</label>
      ${this.isStalled ? this.stall() : nothing}
    </div>`;
  }
}

define('latency-load-model', LoadModel);
