// Where the widget starts, in ms. The lesson works the same numbers.
import type { ClassesExample } from '../../engine/private.ts';

export const FIRST_EDGES: Record<ClassesExample, readonly [number, number]> = {
  'long-tail': [200, 500],
  'all-alike': [200, 300],
};

export const FIRST_TARGET = 250;
