import { Numbers, type Field, type FieldReading, type Notation } from '../../generated/bindings.js';
import type { Run } from './api.ts';
import { handleOf } from './run.ts';
import { call } from './wasm.ts';

/** Reads and writes numbers in one notation. The engine does the rounding, so that it is Python's. */
export class NumberFormat {
  #numbers: Numbers | undefined;

  constructor(readonly notation: Notation) {}

  #use<T>(body: (numbers: Numbers) => T): T {
    return call(() => body((this.#numbers ??= new Numbers(this.notation))));
  }

  /** A result: one decimal, or more where one would hide it. A dash for none. */
  readonly figure = (value: number | null | undefined): string =>
    typeof value === 'number' ? this.#use((numbers) => numbers.figure(value)) : '–';

  /** A count or a step of a calculation, with every digit that matters. */
  readonly number = (value: number): string => this.#use((numbers) => numbers.number(value));

  /** For a column whose digits line up. */
  readonly rounded = (value: number, decimals: number): string =>
    this.#use((numbers) => numbers.rounded(value, decimals));

  /** For a field: ungrouped, so that it reads back exactly. */
  readonly typed = (value: number): string => this.#use((numbers) => numbers.typed(value));

  readonly list = (run: Run): string => this.#use((numbers) => numbers.list(handleOf(run)));

  readonly readField = (field: Field, text: string): FieldReading =>
    this.#use((numbers) => numbers.readField(field, text));

  /** A field's text, which was typed in the notation `from`, with the same value in this one. */
  readonly carried = (field: Field, text: string, from: NumberFormat): string =>
    this.#use((numbers) => numbers.carried(field, text, from.notation));

  readonly readDuration = (text: string): number => this.readField('duration', text).value;

  readonly readAmount = (text: string): number => this.readField('amount', text).value;

  readonly readPercent = (text: string): number => this.readField('percentile', text).value;
}

/** The notation of attributes and links. */
export const PLAIN = new NumberFormat({ zero: '0', decimal: '.', group: ',', groupFrom: 99 });
