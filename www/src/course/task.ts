// What makes two variants of a kind the same task, and so fair to set side by side. Printed sets depend on it.
import type { Variant } from '../engine/private.ts';

/** The kinds whose seed chooses a method. */
export const BY_METHOD = ['percentile-by-hand', 'place-a-percentile'];

/** The givens that make another task of a question, beside the method, which the seed keeps. */
const TASK = ['convention', 'goal'];

export const taskOf = ({ given }: Variant): string => JSON.stringify(given.filter(([name]) => TASK.includes(name)));
