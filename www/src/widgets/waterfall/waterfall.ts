/**
 * `<latency-waterfall>`: the phases of one request, and the stretch of them that each tool reports.
 *
 * Attributes: times, lock.
 */
import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import { attempt } from '../../engine/errors.ts';
import { waterfallOf } from '../../engine/phases.ts';
import type { Waterfall } from '../../engine/private.ts';
import { WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { asText } from '../../ui/attributes.ts';
import { segmented, valueOf } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import { History } from '../../ui/keeping/history.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import { replaced } from '../../ui/keeping/replacing.ts';
import { notice, problem, refusalText } from '../../ui/notice.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import { TypedNumber } from '../../ui/typed-number.ts';
import { bars } from './bars.ts';
import css from './waterfall.css';
import { WATERFALL_WORDS, waterfallWords } from './words.ts';

const EXAMPLE = 'dns=0.012 tcp=0.030 tls=0.061 ttfb=0.244 total=0.289';

export class RequestWaterfall extends Widget {
  static override styles = [Widget.styles, sheets(css)];

  protected override readonly catalogues = [WIDGET_WORDS, WATERFALL_WORDS];

  @property() times?: string | readonly number[];

  @state() private line = '';
  @state() private connection: 'new' | 'reused' = 'new';

  private readonly roundTrip = new TypedNumber(this, 'round-trip', 'duration');
  private readonly history = new History(
    this,
    together({
      line: keepable(
        v.string(),
        () => this.line,
        (line) => (this.line = line),
      ),
      connection: keepable(
        v.picklist(['new', 'reused']),
        () => this.connection,
        (each) => (this.connection = each),
      ),
      roundTrip: this.roundTrip,
    }),
  );

  protected override work(): Keepable {
    return this.history;
  }

  protected override prepare(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has('times')) this.show(asText(this.times) || EXAMPLE);
  }

  /** Shows a line as it was measured. */
  private show(line: string): void {
    this.line = line;
    this.connection = 'new';
    this.roundTrip.set(attempt(() => waterfallOf(line)).value?.measuredRoundTrip ?? undefined);
    this.requestUpdate();
  }

  private controls(): unknown {
    const { i18n } = this;
    const words = waterfallWords(i18n);
    const options = (['new', 'reused'] as const).map((value) => ({ value, label: words[value] }));
    const onChange = (value: typeof this.connection) => (this.connection = value);
    return html`<div class="row spread">
      ${this.roundTrip.field(words.roundTrip, i18n)}
      ${segmented({ name: 'connection', legend: words.connection, options, value: this.connection, onChange })}
    </div>`;
  }

  private result(waterfall: Waterfall): unknown {
    const { i18n } = this;
    const words = waterfallWords(i18n);
    const { measuredRoundTrip, roundTrip, roundTrips, floor, isModelled } = waterfall;
    if (!measuredRoundTrip) return html`${bars(waterfall, i18n)}${notice(words.alreadyOpen)}`;
    return html`${this.controls()}${bars(waterfall, i18n)}
      <div role="status" class="stack">
        <p>${words.floor} <bdo dir="ltr">${i18n.number(roundTrips)} &times; ${i18n.number(roundTrip)} = ${i18n.number(floor)}</bdo> ${i18n.words.common.ms}</p>
        ${isModelled ? notice(words.modelled, { label: words.back, run: () => this.backToMeasured() }) : nothing}
      </div>`;
  }

  /** The button goes with its notice, so the focus needs another home. */
  private backToMeasured(): void {
    this.history.step();
    this.show(this.line);
    this.renderRoot.querySelector<HTMLElement>('[value=new]')?.focus();
  }

  protected override keptInput(isInvalid = false): unknown {
    return html`<label class="field"><span>${waterfallWords(this.i18n).line}</span>
      <textarea part="input" dir="ltr" ?readonly=${this.isLocked('data')} spellcheck="false" autocapitalize="off" aria-invalid=${isInvalid} .value=${live(this.line)}
        @beforeinput=${(event: Event) => replaced(event) && this.history.step()} @input=${(event: Event) => this.show(valueOf(event))}></textarea>
    </label>`;
  }

  protected override content(): unknown {
    const { i18n } = this;
    const { value, error } = attempt(() => waterfallOf(this.line, this.roundTrip.value, this.connection === 'reused'));
    return html`<div class="stack">
      ${this.keptInput(!!error)}${this.history.buttons(i18n.words.keeping)}
      <div role="alert">${error ? problem(refusalText(error, i18n)) : nothing}</div>
      ${value ? this.result(value) : nothing}
    </div>`;
  }
}

define('latency-waterfall', RequestWaterfall);
