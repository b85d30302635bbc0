import type { ReactiveElement, TemplateResult } from 'lit';
import { attempt, type LatencyError } from '../../engine/errors.ts';
import type { Locale } from '../../i18n/locale.ts';
import { numberField } from '../../ui/number-field.ts';
import { button } from '../../ui/notice.ts';

const USUAL = [25, 50, 75, 90, 95, 99];

/** The percentiles on screen: the usual ones, those that the user adds, and the one whose work is shown. */
export class Percentiles {
  added: readonly number[] = [];
  #worked = 95;
  #typed = '';
  #error: LatencyError | undefined;

  constructor(private readonly host: ReactiveElement) {}

  get all(): number[] {
    return [...new Set([...USUAL, ...this.added])].sort((a, b) => a - b);
  }

  get worked(): number {
    return this.all.includes(this.#worked) ? this.#worked : 95;
  }

  readonly work = (p: number): void => {
    this.#worked = p;
    this.host.requestUpdate();
  };

  readonly remove = (p: number): void => {
    this.added = this.added.filter((each) => each !== p);
    this.host.requestUpdate();
  };

  field(i18n: Locale): TemplateResult {
    const { playground } = i18n.words;
    const add = () => {
      const { value, error } = attempt(() => i18n.readPercent(this.#typed));
      this.#error = error;
      this.host.requestUpdate();
      if (value === undefined) return;
      if (!this.all.includes(value)) this.added = [...this.added, value];
      this.#worked = value;
      this.#typed = '';
    };
    const onInput = (text: string) => {
      this.#typed = text;
      this.host.requestUpdate();
    };
    const field = { name: 'percentile', label: playground.addPercentile, text: this.#typed, error: this.#error };
    const after = button({ label: playground.add, run: add });
    return numberField({ ...field, field: 'percentile', onInput, onEnter: add, after }, i18n);
  }
}
