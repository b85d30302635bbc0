import { html, nothing, type ReactiveElement } from 'lit';
import { hasTimes, labelsOf, narrowed } from '../../../engine/analysis.ts';
import type { Run } from '../../../engine/api.ts';
import { attempt, type LatencyError } from '../../../engine/errors.ts';
import type { Locale } from '../../../i18n/locale.ts';
import { menu } from '../../../ui/controls.ts';
import { notice, problem, refusalText } from '../../../ui/notice.ts';
import { noteText } from '../../../ui/note-text.ts';
import { letGoAfterRender } from '../../../ui/run-lifetime.ts';
import type { View } from '../view.ts';
import { TypedNumber } from '../../../ui/typed-number.ts';

/** The endpoint filter and the warm-up, which narrow the run for the whole playground. */
export class Narrowing {
  #whole: Run | undefined;
  #file: File | undefined;
  #labels: string[] = [];
  #hasTimes = false;
  #endpoint: string | undefined;
  readonly #warmUp: TypedNumber;
  #part: { key: string; value?: Run; error?: LatencyError } | undefined;

  constructor(private readonly host: ReactiveElement) {
    this.#warmUp = new TypedNumber(host, 'warm-up', 'amount');
  }

  /** Whether the run has times or names, as a load test's does. */
  get isPossible(): boolean {
    return this.#hasTimes || this.#labels.length > 0;
  }

  get isActive(): boolean {
    return this.#part?.value !== undefined;
  }

  /** The part of `whole` that is asked for. What was chosen for one file is not applied to the next. */
  apply(whole: Run, file: File | undefined, i18n: Locale): Run {
    if (whole !== this.#whole) {
      this.#whole = whole;
      this.#labels = labelsOf(whole);
      this.#hasTimes = hasTimes(whole);
      if (file !== this.#file || !this.#labels.includes(this.#endpoint ?? '')) this.#endpoint = undefined;
      if (file !== this.#file || !this.#hasTimes) this.#warmUp.set(undefined, i18n);
      this.#file = file;
      this.dropPart();
    }
    const endpoint = this.#endpoint;
    const warmUp = this.#warmUp.read(i18n) ?? 0;
    const key = JSON.stringify([endpoint, warmUp]);
    if (key !== this.#part?.key) {
      this.dropPart();
      if (endpoint !== undefined || warmUp > 0)
        this.#part = { key, ...attempt(() => narrowed(whole, endpoint, warmUp)) };
    }
    return this.#part?.value ?? whole;
  }

  /** Frees the part, and remembers what was asked for. */
  dropPart(): void {
    letGoAfterRender(this.host, this.#part?.value);
    this.#part = undefined;
  }

  readonly #choose = (endpoint: string | undefined): void => {
    this.#endpoint = endpoint;
    this.host.requestUpdate();
  };

  controls(i18n: Locale): unknown {
    if (!this.isPossible) return nothing;
    const { report } = i18n.words;
    const options = [[undefined, report.allEndpoints] as const, ...this.#labels.map((name) => [name, name] as const)];
    const endpoints = { name: 'endpoint', label: report.endpoint, options, value: this.#endpoint };
    const error = this.#part?.error;
    return html`<div class="report-filters on-screen">
        ${this.#labels.length > 0 ? menu({ ...endpoints, onChange: this.#choose }) : nothing}
        ${this.#hasTimes ? this.#warmUp.field(report.warmUp, i18n) : nothing}
      </div>
      ${error ? html`<div role="alert">${problem(refusalText(error, i18n))}</div>` : nothing}`;
  }

  /** For beside the main figures, which are far from the controls. */
  reminder({ report, i18n }: View): unknown {
    const note = report.notes.find(({ code }) => code === 'narrowed');
    const widen = () => {
      this.#warmUp.set(undefined, i18n);
      this.#choose(undefined);
    };
    return note ? notice(noteText(note, i18n), { label: i18n.words.report.wholeRun, run: widen }) : nothing;
  }
}
