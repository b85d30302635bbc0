// The private call behind the classes widget.
import { exploreClasses, type ClassesExample } from '../../generated/bindings.js';
import { call } from './wasm.ts';

/** An example's p95 from its values and from its classes. `edges` are those beside 0, 50, 100 and 1,000 ms. */
export const countedClasses = (example: ClassesExample, edges: readonly number[], target?: number) =>
  call(() => exploreClasses(example, Float64Array.from(edges), target));
