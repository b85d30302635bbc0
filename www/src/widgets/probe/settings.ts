import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { planOf, USUAL, type Plan } from '../../engine/measure/limits.ts';
import { HTTP_METHODS, type Target } from '../../engine/measure/target.ts';
import type { Locale } from '../../i18n/locale.ts';
import { disclosure, menu } from '../../ui/controls.ts';
import { isGuided } from '../../ui/guided.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import { TypedNumber } from '../../ui/typed-number.ts';

export const MODES = ['samples', 'benchmark', 'compare'] as const;
export type Mode = (typeof MODES)[number];

const DEFAULTS = {
  samples: { requests: 10, concurrency: 1 },
  benchmark: { requests: 200, concurrency: 4 },
  compare: { requests: 200, concurrency: 2 },
};

/** How many requests to send, and how. */
export class Settings {
  method: Target['method'] = 'GET';

  readonly #requests: TypedNumber;
  readonly #concurrency: TypedNumber;
  readonly #timeout: TypedNumber;
  readonly work: Keepable;

  constructor(private readonly host: ReactiveElement) {
    this.#requests = new TypedNumber(host, 'requests', 'count');
    this.#concurrency = new TypedNumber(host, 'concurrency', 'count');
    this.#timeout = new TypedNumber(host, 'timeout', 'duration');
    this.#timeout.set(USUAL.timeoutMs);
    const method = keepable(
      v.picklist(HTTP_METHODS),
      () => this.method,
      (each) => (this.method = each),
    );
    this.work = together({ requests: this.#requests, concurrency: this.#concurrency, timeout: this.#timeout, method });
  }

  /** A host's new number replaces what was typed. A mode's own does not. */
  fill(name: 'requests' | 'concurrency', mode: Mode, given: number | undefined, isNew: boolean): void {
    const field = name === 'requests' ? this.#requests : this.#concurrency;
    field[isNew ? 'set' : 'suggest'](given ?? DEFAULTS[mode][name]);
  }

  /** Refuses what is missing or outside the limits. */
  plan(mode: Mode): Plan {
    return planOf({
      requests: this.#requests.value ?? NaN,
      concurrency: mode === 'samples' ? 1 : (this.#concurrency.value ?? NaN),
      timeoutMs: this.#timeout.value ?? NaN,
    });
  }

  fields(mode: Mode, i18n: Locale): TemplateResult {
    const { report } = i18n.words;
    const { probe } = i18n.measuringWords;
    const options = HTTP_METHODS.map((name) => [name, name] as const);
    const onChange = (method: Target['method']) => {
      this.method = method;
      this.host.requestUpdate();
    };
    const requests = this.#requests.field(mode === 'compare' ? probe.requestsInAll : report.requests, i18n);
    const concurrency = mode === 'samples' ? nothing : this.#concurrency.field(probe.concurrency, i18n);
    const rest = [
      this.#timeout.field(probe.timeout, i18n),
      menu({ name: 'http-method', label: 'HTTP', options, value: this.method, onChange }),
    ];
    const row = (...fields: unknown[]) => html`<div class="settings">${fields}</div>`;
    if (!isGuided(this.host)) return row(requests, concurrency, rest);
    const folded = (...fields: unknown[]) => disclosure('settings', probe.moreSettings, row(...fields));
    // Of a lesson's steps, only the benchmark's change a number.
    return mode === 'benchmark'
      ? html`${row(concurrency)}${folded(requests, rest)}`
      : folded(requests, concurrency, rest);
  }
}
