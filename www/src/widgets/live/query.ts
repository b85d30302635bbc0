import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import { attempt } from '../../engine/errors.ts';
import type { Playback } from '../../engine/live.ts';
import type { Locale } from '../../i18n/locale.ts';
import { valueOf } from '../../ui/controls.ts';
import { History } from '../../ui/keeping/history.ts';
import { keepable } from '../../ui/keeping/keepable.ts';
import { replaced } from '../../ui/keeping/replacing.ts';
import { button, problem, refusalText } from '../../ui/notice.ts';
import { answerTable, noSuchMetric } from './answer.ts';
import { SECONDS } from './faults.ts';
import { liveWords } from './words.ts';

const EXAMPLES = {
  rate: 'sum by (machine_id) (rate(http_req_duration_count[1m]))',
  recent: 'histogram_quantile(0.95, sum by (le) (rate(http_req_duration_histogram_bucket[30s])))',
  cumulative: 'http_req_duration{quantile="0.95"}',
  errors: 'sum(rate(http_req_failed_total[1m])) / sum(rate(http_req_total[1m]))',
};

/** A PromQL query, answered afresh as the run goes on. */
export class QueryBox {
  #typed = EXAMPLES.rate;
  #asked = EXAMPLES.rate;

  readonly history: History;

  constructor(private readonly host: ReactiveElement) {
    const texts = keepable(
      v.object({ typed: v.string(), asked: v.string() }),
      () => ({ typed: this.#typed, asked: this.#asked }),
      ({ typed, asked }) => ([this.#typed, this.#asked] = [typed, asked]),
    );
    this.history = new History(host, texts);
  }

  #type(text: string): void {
    this.#typed = text;
    this.host.requestUpdate();
  }

  #ask(text: string): void {
    this.#typed = this.#asked = text;
    this.host.requestUpdate();
  }

  readonly #keydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    this.#ask(this.#typed);
  };

  render(playback: Playback, now: number, i18n: Locale): TemplateResult {
    const text = liveWords(i18n).query;
    const at = Math.min(Math.floor(now), SECONDS);
    const { value: answer, error } = attempt(() => playback.answer(this.#asked, at, now));
    const step = () =>
      ['', ...Object.values(EXAMPLES), ...playback.metrics].includes(this.#typed) || this.history.step();
    const offer = (label: string, query: string) =>
      button({
        label,
        run: () => {
          step();
          this.#ask(query);
        },
      });
    const metric = (name: string) => offer(name, name);
    const example = (name: keyof typeof EXAMPLES) => offer(text.examples[name], EXAMPLES[name]);
    return html`<div class="row">${(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map(example)}</div>
      <textarea name="query" dir="ltr" rows="3" spellcheck="false" autocapitalize="off" aria-label=${text.title} aria-invalid=${Boolean(error)}
        .value=${live(this.#typed)} @beforeinput=${(event: Event) => replaced(event) && step()}
        @input=${(event: Event) => this.#type(valueOf(event))} @keydown=${this.#keydown}></textarea>
      <div class="row">${button({ label: text.run, run: () => this.#ask(this.#typed) })}${this.history.buttons(i18n.words.keeping)}</div>
      <div role="alert">${error ? problem(refusalText(error, i18n)) : answer.kind === 'no-such-metric' ? noSuchMetric(answer, i18n) : nothing}</div>
      <div class="answer">${answer?.kind === 'rows' ? answerTable(answer.rows, at, i18n) : nothing}</div>
      <div role="group" aria-labelledby="metrics">
        <p id="metrics" class="small">${text.metrics}</p>
        <div class="row metrics" dir="ltr" translate="no">${playback.metrics.map(metric)}</div>
      </div>`;
  }
}
