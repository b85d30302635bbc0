// Who is at this browser, as far as the exercises go: which numbers are theirs, and which they have missed.
import * as v from 'valibot';
import { Stored } from '../ui/keeping/stored.ts';
import type { MissedVariants } from '../ui/missed-variants.ts';

/** The oldest are forgotten. A whole course takes a few dozen. */
const MOST_VARIANTS = 500;

const SHAPE = v.object({ id: v.string(), misses: v.record(v.string(), v.number()) });
const FORM = { format: 'latency-lab-learner', version: 1, shape: SHAPE };

/** A reset of progress leaves this alone, or it would make a seen solution count again. */
export class Learner implements MissedVariants {
  readonly isLasting = true;
  /** Random, and never sent anywhere. */
  readonly id: string;
  readonly #stored = new Stored('localStorage', FORM);
  readonly #misses: Map<string, number>;

  constructor() {
    const known = this.#stored.news();
    this.id = known?.id ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.#misses = new Map(Object.entries(known?.misses ?? {}));
    if (!known) this.#write();
  }

  get(variant: string): number | undefined {
    for (const [each, misses] of Object.entries(this.#stored.news()?.misses ?? {}))
      this.#misses.set(each, Math.max(misses, this.#misses.get(each) ?? 0));
    return this.#misses.get(variant);
  }

  set(variant: string, misses: number): void {
    this.#misses.set(variant, Math.max(misses, this.get(variant) ?? 0));
    this.#write();
  }

  #write(): void {
    this.#stored.write({ id: this.id, misses: Object.fromEntries([...this.#misses].slice(-MOST_VARIANTS)) });
  }
}
