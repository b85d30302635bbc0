/** Names an exercise's place in a lesson, in stored progress too. Any variant earned there counts, and a successor's too. */
export const slotOf = ({ kind, seed, succeeds = kind }: { kind: string; seed: number; succeeds?: string }): string =>
  `${succeeds}:${seed}`;
