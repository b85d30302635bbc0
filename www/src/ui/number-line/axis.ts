// Where a value stands along a number line, as a share of its length.

export interface Axis {
  from: number;
  to: number;
  /** The first and last of the values that stand past a break in the axis. */
  far?: readonly [number, number];
}

/** A value, and the share of the line's length at which it stands. */
type Knot = readonly [number, number];

/** Where the ends stand, and then the far values, with none, one or two of those. */
const SHARES = [
  [0, 1],
  [0, 0.85, 1],
  [0, 0.72, 0.87, 1],
];

/** Without the dust that multiplying by 0.1 leaves. */
export const multiple = (times: number, step: number): number => Number((times * step).toPrecision(12));

/** The least of 1, 2, 5, 10, 20... that cuts `span` into at most `parts`. */
function roundStep(span: number, parts: number): number {
  const power = 10 ** Math.floor(Math.log10(span / parts));
  return power * ([1, 2, 5].find((times) => span <= parts * times * power) ?? 10);
}

/** An unbroken axis, widened to round ends. */
export function axisOver(from: number, to: number): Axis {
  const end = to > from ? to : from + 1;
  const step = roundStep(end - from, 10);
  return { from: multiple(Math.floor(from / step), step), to: multiple(Math.ceil(end / step), step) };
}

/** An axis from 0 that reaches `near` unbroken. It breaks before any values that would squeeze the rest into half of it. */
export function axisFor(values: Iterable<number>, near = 0): Axis {
  const sorted = [...values].sort((a, b) => a - b);
  const last = Math.max(near, sorted.at(-1) ?? 0);
  for (let place = Math.ceil(sorted.length * 0.7); place < sorted.length; place++) {
    const [axis, first = 0] = [axisOver(0, Math.max(near, sorted[place - 1] ?? 0)), sorted[place]];
    if (first > 2 * axis.to) return { ...axis, far: [first, last] };
  }
  return axisOver(0, last);
}

export const endOf = ({ to, far }: Axis): number => far?.[1] ?? to;

function knotsOf({ from, to, far }: Axis): Knot[] {
  const values = [from, to, ...new Set(far)];
  const shares = SHARES[values.length - 2] ?? [];
  return values.map((value, place) => [value, shares[place] ?? 1]);
}

/** Reads off straight lines between the knots, and stops at the ends. */
function along(knots: readonly Knot[], at: number): number {
  const next = knots.findIndex(([x]) => x >= at);
  const [before, after] = [knots[next - 1], knots.at(next)];
  if (!before || !after) return after?.[1] ?? 0;
  return before[1] + ((after[1] - before[1]) * (at - before[0])) / (after[0] - before[0]);
}

export const shareOf = (axis: Axis, value: number): number => along(knotsOf(axis), value);

export const valueAt = (axis: Axis, share: number): number =>
  along(
    knotsOf(axis).map(([value, its]) => [its, value]),
    share,
  );

/** Round values up to the break, at most `parts` steps in all. */
export function ticksOf({ from, to }: Axis, parts: number): number[] {
  const step = roundStep(to - from, Math.max(2, parts));
  const first = Math.ceil(from / step - 1e-9);
  return Array.from({ length: Math.floor(to / step + 1e-9) - first + 1 }, (_, place) => multiple(first + place, step));
}
