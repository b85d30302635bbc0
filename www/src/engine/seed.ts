// A seed is a variant and a method, which is an index into `SEED_METHODS`. None of this needs the wasm.
import { SEED_METHODS } from '../../generated/constants.ts';

/** Keeps a seed to six digits. */
const SHORT_VARIANTS = 333_333;

export const methodOfSeed = (seed: number): number => seed % SEED_METHODS.length;

export const variantOfSeed = (seed: number): number => Math.floor(seed / SEED_METHODS.length);

export const seedOf = (variant: number, method: number): number => SEED_METHODS.length * variant + method;

/** A short seed with the same method, so many variants on. */
export const laterSeed = (seed: number, variants: number): number =>
  seedOf((variantOfSeed(seed) + variants) % SHORT_VARIANTS, methodOfSeed(seed));
