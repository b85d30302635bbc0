// What is drawn over a number line. `y` runs down from 0 at the top to `scale.base` at the axis.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { shareOf, type Axis } from './axis.ts';
import { spread } from './spread.ts';

/** How far grips and labels may pass each end of the axis, in px. The style sheet leaves this margin. */
export const OVERHANG = 14;
const DOT = 10;

/** Enough for a short text in the line's font, in px. */
export const widthOf = (text: string): number => 7 * text.replace(/[\p{Cf}\p{Mn}]/gu, '').length + 8;

/** Places are percentages, so that a drawing still fits when it is printed at another width. */
export class Scale {
  constructor(
    readonly axis: Axis,
    /** The axis's length in px. */
    readonly width: number,
    /** The axis's `y`. */
    readonly base: number,
  ) {}

  readonly px = (value: number): number => shareOf(this.axis, value) * this.width;

  readonly percent = (px: number): string => `${((100 * px) / this.width).toFixed(3)}%`;

  /** For an `x` attribute. */
  readonly x = (value: number): string => this.percent(this.px(value));

  /** For the `x` and `width` of a rectangle between two values, in either order. */
  readonly span = (a: number, b: number): { x: string; width: string } => ({
    x: this.x(Math.min(a, b)),
    width: this.percent(Math.abs(this.px(b) - this.px(a))),
  });
}

export interface Dot {
  value: number;
  /** A class: `mean`, `percentile`, `warning`, `good`, or the caller's own. */
  tone?: string;
}

/** Each dot takes the lowest level at which it touches no other. Tall piles are squeezed into `height`. */
export function piledDots(scale: Scale, dots: readonly (number | Dot)[], height: number): SVGTemplateResult[] {
  const lastOnLevel: number[] = [];
  const piled = dots
    .map((dot): Dot => (typeof dot === 'number' ? { value: dot } : dot))
    .sort((a, b) => a.value - b.value)
    .map((dot) => {
      const px = scale.px(dot.value);
      const free = lastOnLevel.findIndex((last) => px - last >= DOT - 1);
      const level = free < 0 ? lastOnLevel.length : free;
      lastOnLevel[level] = px;
      return { ...dot, level };
    });
  const rise = Math.min(DOT, (height - DOT - 2) / Math.max(1, lastOnLevel.length - 1));
  return piled.map(
    ({ value, tone = '', level }) =>
      svg`<circle class="dot ${tone}" cx=${scale.x(value)} cy=${scale.base - DOT / 2 - 2 - rise * level} r=${DOT / 2} />`,
  );
}

export interface Label extends Dot {
  text: string;
}

/** A row of texts on the baseline `y`, moved apart where they would touch. With `leadTo`, a line joins each to its value at that `y`. */
export function labels(scale: Scale, row: readonly Label[], y: number, leadTo?: number): SVGTemplateResult[] {
  const extents = row.map(({ value, text }) => ({ centre: scale.px(value), width: widthOf(text) }));
  const centres = spread(extents, -OVERHANG, scale.width + OVERHANG);
  return row.map(({ value, text, tone = '' }, place) => {
    const x = scale.percent(centres[place] ?? 0);
    const leader =
      leadTo === undefined
        ? nothing
        : svg`<line class="leader" x1=${x} y1=${leadTo > y ? y + 4 : y - 12} x2=${scale.x(value)} y2=${leadTo} />`;
    return svg`<g class=${tone}>${leader}<text x=${x} y=${y}>${text}</text></g>`;
  });
}

/** An upright line from `top` to the axis. Add `dashed` to its tone for a fence or a target. */
export const rule = (scale: Scale, { value, tone = '' }: Dot, top = 0): SVGTemplateResult =>
  svg`<line class="rule ${tone}" x1=${scale.x(value)} x2=${scale.x(value)} y1=${top} y2=${scale.base} />`;

export type Box = Partial<Record<'lowWhisker' | 'q1' | 'median' | 'q3' | 'highWhisker', number>>;

/** As much of a box and its whiskers as is known, centred on `y`. */
export function boxMarks(scale: Scale, box: Box, y: number, tone = 'percentile', height = 28): SVGTemplateResult {
  const { lowWhisker, q1, median, q3, highWhisker } = box;
  const upright = (value: number | undefined, reach: number, kind = '') =>
    value === undefined
      ? nothing
      : svg`<line class="rule ${kind}" x1=${scale.x(value)} x2=${scale.x(value)} y1=${y - reach} y2=${y + reach} />`;
  const whisker = (from?: number, to?: number) =>
    from === undefined || to === undefined
      ? nothing
      : svg`<line class="rule" x1=${scale.x(from)} x2=${scale.x(to)} y1=${y} y2=${y} />`;
  const span = q1 !== undefined && q3 !== undefined && scale.span(q1, q3);
  return svg`<g class="box ${tone}">
    ${span ? svg`<rect class="area" x=${span.x} width=${span.width} y=${y - height / 2} height=${height} />` : [q1, q3].map((q) => upright(q, height / 2))}
    ${whisker(q1, lowWhisker)}${whisker(q3, highWhisker)}
    ${upright(lowWhisker, height / 4)}${upright(highWhisker, height / 4)}${upright(median, height / 2, 'heavy')}
  </g>`;
}
