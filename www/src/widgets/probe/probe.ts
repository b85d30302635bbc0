/**
 * `<latency-probe>`: measures an endpoint, or two in turns.
 *
 * Attributes: mode, url, url-b, requests, concurrency, lang, locale. They only fill in the form: nothing is sent before Start.
 */
import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { attempt, type LatencyError } from '../../engine/errors.ts';
import { PLAIN } from '../../engine/numbers.ts';
import { MEASURING_WORDS, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { asText, oneOf } from '../../ui/attributes.ts';
import { comparisonStyles } from '../../ui/comparison/view.ts';
import { segmented } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import formCss from '../../ui/endpoint/form.css';
import { EndpointForm } from '../../ui/endpoint/form.ts';
import { isGuided } from '../../ui/guided.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import { problem, refusalText } from '../../ui/notice.ts';
import { sheets } from '../../ui/styles.ts';
import verdictsCss from '../../ui/verdicts.css';
import { Widget } from '../../ui/widget.ts';
import { Measurement } from './measurement.ts';
import { outcome } from './outcome.ts';
import css from './probe.css';
import { Results } from './results.ts';
import { MODES, Settings, type Mode } from './settings.ts';

export class Probe extends Widget {
  static override styles = [Widget.styles, comparisonStyles, sheets(formCss, verdictsCss, css)];

  @property({ reflect: true, useDefault: true }) mode = 'samples';
  @property() url?: string;
  @property({ attribute: 'url-b' }) urlB?: string;
  @property() requests?: string | number;
  @property() concurrency?: string | number;

  @state() private refusal?: LatencyError;

  protected override readonly catalogues = [WIDGET_WORDS, MEASURING_WORDS];

  private readonly form = new EndpointForm(this);
  private readonly settings = new Settings(this);
  private readonly measurement = new Measurement(this);
  private readonly results = new Results(this);
  private knownMode: Mode = 'samples';

  protected override prepare(changed: PropertyValues): void {
    const isNew = (name: string) => !this.hasUpdated || changed.has(name);
    this.knownMode = this.setting('mode', () => oneOf(MODES, this.mode, 'bad-option')) ?? 'samples';
    this.form.isPair = this.knownMode === 'compare';
    if (isNew('url')) this.form.a.set(asText(this.url ?? 'practice:long-tail'));
    if (isNew('urlB')) this.form.b.set(asText(this.urlB ?? 'practice:fast'));
    for (const name of ['requests', 'concurrency'] as const) {
      if (!isNew(name) && !isNew('mode')) continue;
      const text = asText(this[name]);
      const given = this.setting(name, () => (text ? PLAIN.readAmount(text) : undefined));
      this.settings.fill(name, this.knownMode, given, isNew(name));
    }
  }

  protected override work(): Keepable {
    return together({
      mode: keepable(
        v.picklist(MODES),
        () => this.knownMode,
        (mode) => (this.mode = mode),
      ),
      addresses: this.form.work,
      settings: this.settings.work,
      results: this.results.work,
    });
  }

  /** One button does both, so that it keeps the focus. The second half of a double click does neither. */
  private readonly startOrStop = ({ detail }: MouseEvent): void => {
    const { form, settings, measurement } = this;
    if (detail > 1) return;
    if (measurement.progress) return measurement.stop();
    const { value, error } = attempt(() => [form.targets(settings.method), settings.plan(this.knownMode)] as const);
    this.refusal = error;
    if (value) void measurement.start(...value);
  };

  protected override content(): unknown {
    const { i18n, form, knownMode, refusal } = this;
    const { progress, result } = this.measurement;
    const { probe, endpoint } = i18n.measuringWords;
    const modes = segmented({
      name: 'mode',
      legend: probe.mode,
      options: MODES.map((value) => ({ value, label: probe.modes[value] })),
      value: knownMode,
      onChange: (mode) => (this.mode = mode),
    });
    return html`<div class="stack">
      <fieldset class="stack form" ?disabled=${!!progress}>
        ${isGuided(this) ? nothing : modes}${form.fields(i18n)}${this.settings.fields(knownMode, i18n)}${form.permission(i18n)}
      </fieldset>
      <div><button type="button" name=${progress ? 'stop' : 'start'} @click=${this.startOrStop}>${progress ? endpoint.stop : endpoint.start}</button></div>
      <div role="alert">${refusal ? problem(refusalText(refusal, i18n)) : nothing}</div>
      <div role="status" class="stack">${progress ? probe.running : result ? outcome(result, i18n) : nothing}</div>
      ${progress?.view(i18n)}${result ? this.results.view(result, i18n) : nothing}
    </div>`;
  }
}

define('latency-probe', Probe);
