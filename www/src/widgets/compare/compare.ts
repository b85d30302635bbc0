/**
 * `<latency-compare>`: two runs under one method, and whether their differences are real.
 *
 * Attributes: a, b, method, lock. Property: run, which stands in for input A.
 */
import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Run } from '../../engine/api.ts';
import { METHODS, type Population, type Preset } from '../../engine/private.ts';
import { histogramWordsFor } from '../../i18n/catalogues.ts';
import { asText, oneOf } from '../../ui/attributes.ts';
import { comparisonStyles, comparisonView } from '../../ui/comparison/view.ts';
import { segmented } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import { InputController } from '../../ui/input/controller.ts';
import inputCss from '../../ui/input/input.css';
import { inputPanel, textBox } from '../../ui/input/view.ts';
import { awaited } from '../../ui/pending.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import css from './compare.css';

const EXAMPLE = { a: 'simulated', b: 'after-a-change' } satisfies Record<string, Preset>;

export class Compare extends Widget {
  static override styles = [Widget.styles, sheets(inputCss, css), comparisonStyles];

  @property() a?: string | readonly number[] | Float64Array;
  @property() b?: string | readonly number[] | Float64Array;
  @property({ reflect: true, useDefault: true }) method = 'inclusive';
  /** Its owner frees it. */
  @property({ attribute: false }) run?: Run;

  @state() private population: Population = 'ok';

  private readonly inputs = { a: new InputController(this), b: new InputController(this) };
  private knownMethod = METHODS[0];

  protected override prepare(changed: PropertyValues): void {
    // Half an example beside real data would be a comparison of nothing.
    const showsExample = !this.run && (this.a ?? this.b ?? null) === null;
    for (const name of ['a', 'b'] as const) {
      const input = this.inputs[name];
      input.useLocale(this.i18n);
      input.isLocked = this.isLocked('data');
      const isExampleOver = input.preset && !showsExample;
      if (this.hasUpdated && !changed.has(name) && !isExampleOver) continue;
      if (showsExample) input.showPreset(EXAMPLE[name]);
      else void input.showValues(asText(this[name]));
    }
    this.knownMethod = this.setting('method', () => oneOf(METHODS, this.method, 'unknown-method'));
  }

  private panels(): unknown {
    const { i18n } = this;
    const { compare } = i18n.words;
    const panel = (id: 'a' | 'b') => inputPanel(this.inputs[id], i18n, { id, label: compare.run(id.toUpperCase()) });
    return this.run
      ? html`<p class="small">${compare.givenIsA}</p>${panel('b')}`
      : html`<div class="pair">${panel('a')}${panel('b')}</div>`;
  }

  private results(a: Run, b: Run): unknown {
    const { i18n, population, knownMethod: method = 'inclusive' } = this;
    const { common, compare, files } = i18n.words;
    const reports = [a, b].map((run) => run.report({ percentiles: [] }));
    if (reports.some(({ counts }) => counts.total === 0)) return this.run ? nothing : html`<p>${compare.waiting}</p>`;
    const methods = segmented({
      name: 'method',
      legend: common.method,
      options: METHODS.map((value) => ({ value, label: common.methods[value] })),
      value: method,
      isLocked: this.isLocked('method'),
      onChange: (value) => (this.method = value),
    });
    const populations = segmented({
      name: 'population',
      legend: files.population,
      options: (['ok', 'all'] as const).map((value) => ({ value, label: files.populations[value] })),
      value: population,
      onChange: (value) => (this.population = value),
    });
    // A summary sets the terms for both runs, and a histogram sets the population.
    const kinds = reports.map(({ kind }) => kind);
    const hasChoices = kinds.includes('samples') && !kinds.includes('summary');
    const hasFailures = !kinds.includes('histogram') && reports.some(({ counts }) => counts.ok !== counts.total);
    const wait = { parts: histogramWordsFor(reports, i18n.language), language: i18n.language };
    return html`${hasChoices ? html`<div class="pair">${methods}${hasFailures ? populations : nothing}</div>` : nothing}
      ${awaited(this, wait, () => comparisonView({ a, b, method, population, i18n }))}`;
  }

  protected override content(): unknown {
    const { inputs } = this;
    // Off the page, the owner of `run` may have freed it.
    const a = this.isConnected && (this.run ?? inputs.a.run);
    const b = inputs.b.run;
    const isStale = inputs.b.error ?? (!this.run && inputs.a.error);
    return html`<div class="stack compare ${isStale ? 'stale' : ''}">${this.panels()}${a && b ? this.results(a, b) : nothing}</div>`;
  }

  protected override keptInput(): unknown {
    return Object.entries(this.inputs).map(([id, input]) => (input.text ? textBox(input, this.i18n, { id }) : nothing));
  }
}

define('latency-compare', Compare);
