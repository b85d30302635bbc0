// Who is at this browser, as far as the exercises go: which numbers are theirs, and which they have spent.
import * as v from 'valibot';
import { Stored } from '../ui/keeping/stored.ts';
import type { SpentVariants } from '../ui/spent-variants.ts';

/** The oldest are forgotten. A whole course spends a few dozen. */
const MOST_SPENT = 500;

const SHAPE = v.object({ id: v.string(), spent: v.array(v.string()) });
const FORM = { format: 'latency-lab-learner', version: 1, shape: SHAPE };

/** A reset of progress leaves this alone, or it would make a seen solution count again. */
export class Learner implements SpentVariants {
  readonly isLasting = true;
  /** Random, and never sent anywhere. */
  readonly id: string;
  readonly #stored = new Stored('localStorage', FORM);
  #spent: string[];

  constructor() {
    const known = this.#stored.news();
    this.id = known?.id ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.#spent = known?.spent ?? [];
    if (!known) this.#write();
  }

  has(variant: string): boolean {
    const others = this.#stored.news()?.spent;
    if (others) this.#spent = [...new Set([...this.#spent, ...others])];
    return this.#spent.includes(variant);
  }

  add(variant: string): void {
    if (this.has(variant)) return;
    this.#spent = [...this.#spent, variant].slice(-MOST_SPENT);
    this.#write();
  }

  #write(): void {
    this.#stored.write({ id: this.id, spent: this.#spent });
  }
}
