// The variants of exercises that no longer count, because their answer has been given away.

export interface SpentVariants {
  /** Whether it outlasts the page. */
  isLasting: boolean;
  has(variant: string): boolean;
  add(variant: string): unknown;
}

let spent: SpentVariants = Object.assign(new Set<string>(), { isLasting: false });

export const spentVariants = (): SpentVariants => spent;

/** A page of the course remembers them for its learner. Any other forgets them with the page. */
export function rememberSpentIn(memory: SpentVariants): void {
  spent = memory;
}

export const variantName = (kind: string, seed: number): string => `${kind}:${seed}`;
