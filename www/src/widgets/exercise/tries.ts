// How many wrong answers an exercise has had over all its variants, and so whether it is still open.
import * as v from 'valibot';
import { isOutOfTries, USUAL_RULES, type Rules } from '../../ui/exercise-rules.ts';
import type { Keepable } from '../../ui/keeping/keepable.ts';

const KEPT = v.object({ tries: v.object({ used: v.number(), isEarned: v.boolean() }) });

export class Tries {
  rules: Rules = USUAL_RULES;
  /** From then on it is practice, which has no limit. */
  isEarned = false;
  #used = 0;

  get used(): number {
    return this.#used;
  }

  /** The count never falls. */
  set used(count: number) {
    if (count > this.#used) this.#used = count;
  }

  get areLimited(): boolean {
    return this.rules.tries !== 'unlimited' && !this.isEarned;
  }

  get areGone(): boolean {
    return this.areLimited && isOutOfTries(this.rules, this.used);
  }

  /** Whether anything changes once it is earned. */
  get haveAnEnd(): boolean {
    return this.rules.tries !== 'unlimited' || this.rules.solution === 'end';
  }

  /** Beside the history and not in it, so that Undo gives no try back. */
  keptWith(history: Keepable): Keepable {
    return {
      save: () => {
        const { used, isEarned, haveAnEnd } = this;
        return { ...(history.save() as object), tries: haveAnEnd ? { used, isEarned } : undefined };
      },
      restore: (saved) => {
        if (v.is(KEPT, saved)) [this.used, this.isEarned] = [saved.tries.used, saved.tries.isEarned];
        history.restore(saved);
      },
    };
  }

  /** For another exercise. */
  forget(): void {
    [this.#used, this.isEarned] = [0, false];
  }
}
