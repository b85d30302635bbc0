// A question is all that fixes a variant. None of this needs the wasm.
import type { Question } from '../../generated/bindings.js';

/** The attributes that set an exercise on an instructor's own data. */
export const OWN_DATA = ['values', 'percentile', 'method', 'target'] as const;

/** The other three mean nothing without `values`. */
export function questionOf(attribute: (name: string) => string | null | undefined): Question {
  const own = attribute('values') ? OWN_DATA.map((name) => [name, attribute(name)] as const) : [];
  return {
    kind: attribute('kind') || 'percentile-by-hand',
    seed: Number(attribute('seed') ?? 0),
    ...Object.fromEntries(own.filter(([, text]) => text)),
  };
}
