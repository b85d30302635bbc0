import type { WindowRequests } from '../../engine/windows.ts';

/** A busy minute and a quiet one. */
export const EXAMPLE: Record<'a' | 'b', WindowRequests> = {
  a: { fast: { count: 950, ms: 10 }, slow: { count: 50, ms: 20 } },
  b: { fast: { count: 5, ms: 10 }, slow: { count: 5, ms: 1000 } },
};
