// One learner's misses. They alone decide what counts, since the instructor's page knows of no others.
import type { Question } from '../../engine/private.ts';
import { missesOf, type MissedVariants } from '../../ui/missed-variants.ts';

export class OwnMisses implements MissedVariants {
  readonly isLasting = true;
  readonly #misses = new Map<string, number>();

  /** `onDevice` holds those of practice, and is told of every learner's. */
  constructor(private readonly onDevice: MissedVariants) {}

  get(variant: string): number | undefined {
    return this.#misses.get(variant);
  }

  set(variant: string, misses: number): void {
    this.#misses.set(variant, misses);
    // Once the try is kept, or the learner's other tabs would take the miss for somebody else's.
    queueMicrotask(() => this.onDevice.set(variant, misses));
  }

  /** Or had its solution shown: in practice, or under any name. */
  wasMissedOnDevice(variant: Question): boolean {
    return missesOf(variant, this.onDevice) > 0;
  }
}
