/**
 * `<latency-fan-out>`: the share of pages that wait for a slow call, when each page makes many.
 *
 * Attributes: lang, locale, theme, keep.
 */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { attempt } from '../../engine/errors.ts';
import { fanOutSteps } from '../../engine/fan-out.ts';
import type { FanOutSteps } from '../../engine/private.ts';
import { catalogue, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import type { FanOutWords } from '../../i18n/en/fan-out.ts';
import { formula, valueOf } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import { together, type Keepable } from '../../ui/keeping/keepable.ts';
import { sheets } from '../../ui/styles.ts';
import { TypedNumber } from '../../ui/typed-number.ts';
import { Widget } from '../../ui/widget.ts';
import css from './fan-out.css';
import { hundredPages } from './pages.ts';

const WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/fan-out.ts`)) as { fanOut: FanOutWords }).fanOut,
);

/** The field takes more. */
const MOST_CALLS_SLID = 100;
const QUICK_CALLS = [1, 10, 69, 100];

export class FanOut extends Widget {
  static override styles = [Widget.styles, sheets(css)];

  protected override readonly catalogues = [WIDGET_WORDS, WORDS];

  private readonly calls = new TypedNumber(this, 'calls', 'count');
  private readonly share = new TypedNumber(this, 'share', 'share');

  constructor() {
    super();
    this.calls.set(10);
    this.share.set(1);
  }

  private get words(): FanOutWords {
    return WORDS[this.i18n.language].value;
  }

  protected override work(): Keepable {
    return together({ calls: this.calls, share: this.share });
  }

  private setCalls(calls: number): void {
    this.calls.set(calls);
    this.requestUpdate();
  }

  private controls(): unknown {
    const { i18n, words } = this;
    const slid = Math.min(Math.max(this.calls.value ?? 1, 1), MOST_CALLS_SLID);
    const quick = (calls: number) =>
      html`<button type="button" value=${calls} aria-pressed=${calls === this.calls.value} @click=${() => this.setCalls(calls)}>${i18n.number(calls)}</button>`;
    return html`<div class="row spread">
        ${this.calls.field(words.calls, i18n)}
        <div class="row quick" role="group" dir="ltr" aria-label=${words.calls}>${QUICK_CALLS.map(quick)}</div>
      </div>
      <input type="range" dir="ltr" name="slider" min="1" max=${MOST_CALLS_SLID} aria-label=${words.calls} .value=${live(String(slid))}
        @input=${(event: Event) => this.setCalls(Number(valueOf(event)))} />
      ${this.share.field(words.share, i18n)}`;
  }

  private working(calls: number, share: number, steps: FanOutSteps): unknown {
    const { words } = this;
    const { number, figure } = this.i18n;
    const [fast, slow] = [figure(steps.fastPages), figure(steps.slowPages)];
    return html`<div class="working">
      <div data-step="fast"><p>${words.allFast}</p>
        <bdo class="formula" dir="ltr">${number(steps.fastCall)}<span class="unseen">^</span><sup>${number(calls)}</sup> &asymp; ${fast}%</bdo></div>
      <div data-step="slow"><p>${words.theRest}</p>${formula(`${number(100)}% − ${fast}% ≈ ${slow}%`)}</div>
      <div data-step="added"><p>${words.adding}</p>${formula(`${number(calls)} × ${number(share)}% = ${number(steps.added)}%`)}</div>
    </div>
    ${calls > 1 && share > 0 ? html`<p class="small">${steps.added > 100 ? words.impossible : nothing} ${words.countsTwice}</p>` : nothing}`;
  }

  protected override content(): unknown {
    const { i18n, words } = this;
    const [calls, share] = [this.calls.value, this.share.value];
    const isGiven = calls !== undefined && share !== undefined;
    const steps = isGiven ? attempt(() => fanOutSteps(calls, share)).value : undefined;
    const result = (slow: number) => html`<b>${words.percent(i18n.figure(slow))}</b> ${words.ofPagesWait}`;
    return html`<div class="stack">
      ${this.controls()}
      <p role="status" class="result">${steps ? result(steps.slowPages) : words.needsBoth}</p>
      ${isGiven && steps ? [hundredPages(steps, words, i18n), this.working(calls, share, steps)] : nothing}
      <p class="small">${words.model}</p>
    </div>`;
  }
}

define('latency-fan-out', FanOut);
