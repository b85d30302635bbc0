import { noChange, nothing, type ReactiveElement } from 'lit';
import { afterPause, inTurn, type Job } from './scheduler.ts';

/** Spreads a widget's first render, and that of a new file, over several tasks, so that none of them stalls the page. */
export class Stages {
  #file: File | undefined;
  #reached = Infinity;
  #hasSettled = false;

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

  /** For the inside of a closed section, which the first chart should not wait for. */
  afterStart(part: () => unknown): unknown {
    if (this.#hasSettled) return part();
    afterPause(this.#settle);
    return nothing;
  }

  readonly #settle: Job = () => () => {
    this.#hasSettled = true;
    this.host.requestUpdate();
  };

  readonly #advance: Job = () => () => {
    this.#reached += 1;
    this.host.requestUpdate();
  };
}
