import { axisOver, type Axis } from '../../../ui/number-line/index.ts';

/**
 * An axis for sorted values that may lie anywhere. It starts near the fastest, and is unbroken up to `reach`.
 * Past that it breaks before any value that would squeeze the rest into half of it.
 */
export function axisAround(sorted: readonly number[], reach: number): Axis {
  const [fastest = 0, slowest = fastest] = [sorted[0], sorted.at(-1)];
  const upTo = (end: number) => axisOver(fastest < end / 5 ? 0 : fastest, end);
  for (const [place, value] of sorted.entries()) {
    const axis = upTo(Math.max(reach, sorted[place - 1] ?? reach));
    if (value - axis.to > axis.to - axis.from) return { ...axis, far: [value, slowest] };
  }
  return upTo(slowest);
}
