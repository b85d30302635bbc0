/** Code or words that are downloaded when they are first asked for. */
export class Part<T = unknown> {
  #arrived: { value: T } | undefined;
  #underWay: Promise<T> | undefined;
  #announce!: () => void;

  /** Settles when any attempt succeeds. It starts none. */
  readonly arrival = new Promise<void>((resolve) => (this.#announce = resolve));

  constructor(private readonly download: () => Promise<T>) {}

  get hasArrived(): boolean {
    return this.#arrived !== undefined;
  }

  get value(): T {
    if (!this.#arrived) throw new Error('A part was used before it had arrived');
    return this.#arrived.value;
  }

  /** Callers share one download. After a failure, the next call tries again. */
  load(): Promise<T> {
    return (this.#underWay ??= this.download().then(
      (value) => {
        this.#arrived = { value };
        this.#announce();
        return value;
      },
      (error: unknown) => {
        this.#underWay = undefined;
        throw error;
      },
    ));
  }

  /** A head start. Whoever needs the part loads it, and deals with a failure. */
  begin(): void {
    this.load().catch(() => {});
  }
}

export const haveArrived = (parts: readonly Part[]): boolean => parts.every((part) => part.hasArrived);

export const loadAll = (parts: readonly Part[]): Promise<unknown> => Promise.all(parts.map((part) => part.load()));
