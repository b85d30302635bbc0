import * as v from 'valibot';
import { differs } from '../differs.ts';
import { fingerprint } from '../fingerprint.ts';
import type { Keepable } from './keepable.ts';
import { keysIn, Stored } from './stored.ts';

const FORM = { format: 'latency-lab-work', version: 1, shape: v.object({ work: v.unknown() }) };

const PREFIX = `${FORM.format} `;

/** Its `work` is null once it has been taken away, and its owner then starts afresh. */
export const recordOf = (name: string): Stored<{ work: unknown }> => new Stored('sessionStorage', FORM, PREFIX + name);

/** Work that was done on other data, or another exercise, is not this widget's. Each setting is `name=value`. */
export const widgetWorkName = (keep: string, tag: string, settings: string[]): string =>
  `${keep} ${fingerprint(`${tag} ${[...settings].sort().join(' ')}`)}`;

export const namesKept = (): string[] =>
  keysIn('sessionStorage').flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));

/** Keeps work in progress until the tab is closed, so that the next person at the computer does not see it. */
export class TabWork {
  readonly #stored: Stored<{ work: unknown }>;
  readonly #first: unknown;
  /** As it was last stored or put back, or else as it began. Work that has not changed since is not written. */
  #settled: unknown;
  #hasWritten = false;

  constructor(
    name: string,
    private readonly work: Keepable,
  ) {
    this.#stored = recordOf(name);
    this.#first = this.#settled = work.save();
  }

  /** Whether leaving the page now would lose something. */
  get isAtRisk(): boolean {
    return this.#hasWritten && this.#stored.trouble === 'not-kept';
  }

  /** Puts back what another page of this tab has kept. False if there is nothing new. */
  restore(): boolean {
    const news = this.#stored.news();
    if (!news) return false;
    this.work.restore(news.work ?? this.#first);
    this.#settled = this.work.save();
    return true;
  }

  save(): void {
    const work = this.work.save();
    if (!differs(work, this.#settled)) return;
    [this.#settled, this.#hasWritten] = [work, true];
    this.#stored.write({ work });
  }
}
