import type { LoadChoices } from '../../engine/load.ts';

/** The least, the most and the step of each slider. crate/engine/tests/load.rs holds the lesson's claims over them. */
export const RANGES = { users: [10, 400, 10], think: [0, 5, 0.5], pool: [1, 20, 1] } as const;

export const FIRST_CHOICES: LoadChoices = { users: 40, think: 1, pool: 10 };
