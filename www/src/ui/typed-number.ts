import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { attempt, type LatencyError } from '../engine/errors.ts';
import type { Field } from '../engine/private.ts';
import type { Locale } from '../i18n/locale.ts';
import { numberField } from './number-field.ts';

/** An optional number in a field. It keeps its value when the notation changes. */
export class TypedNumber {
  isLocked = false;
  #text = '';
  #notation: Locale | undefined;
  #reading: { value?: number; error?: LatencyError; isTyped?: boolean } = {};

  constructor(
    private readonly host: ReactiveElement,
    private readonly name: string,
    private readonly kind: Field,
  ) {}

  set(value: number | undefined, i18n: Locale): void {
    [this.#text, this.#notation, this.#reading] = [value === undefined ? '' : i18n.typed(value), i18n, { value }];
  }

  /** Undefined while the field is empty or cannot be read. */
  read(i18n: Locale): number | undefined {
    if (i18n !== this.#notation && !this.#reading.error) this.set(this.#reading.value, i18n);
    return this.#reading.value;
  }

  get isUnreadable(): boolean {
    return Boolean(this.#reading.error);
  }

  /** A number may have a field in two places, each under its own `name`. */
  field(label: string, i18n: Locale, name = this.name): TemplateResult {
    // Reading rewrites a number in a notation that has changed.
    this.read(i18n);
    const onInput = (text: string) => {
      [this.#text, this.#notation] = [text, i18n];
      this.#reading = text.trim() ? { ...attempt(() => i18n.readField(this.kind, text).value), isTyped: true } : {};
      this.host.requestUpdate();
    };
    const { error, isTyped } = this.#reading;
    const field = isTyped ? this.kind : null;
    return html`<div>${numberField({ name, label, text: this.#text, field, error, isLocked: this.isLocked, onInput }, i18n)}</div>`;
  }
}
