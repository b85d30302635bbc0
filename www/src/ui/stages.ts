import { noChange, type ReactiveElement } from 'lit';
import { inTurn, type Job } from './scheduler.ts';

/** Spreads the first render of a new file over several tasks, so that none of them stalls the page. */
export class Stages {
  #file: File | undefined;
  #reached = Infinity;

  constructor(private readonly host: ReactiveElement) {}

  follow(file: File | undefined): void {
    if (file !== this.#file) this.#reached = file ? 0 : Infinity;
    this.#file = file;
  }

  /** The part once its stage is reached. Until then, what is on the page stays. */
  at(stage: number, part: () => unknown): unknown {
    if (stage <= this.#reached) return part();
    inTurn(this.#advance);
    return noChange;
  }

  readonly #advance: Job = () => () => {
    this.#reached += 1;
    this.host.requestUpdate();
  };
}
