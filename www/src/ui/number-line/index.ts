/**
 * A left-to-right axis with piled dots, a caller's marks above it, and handles to drag below it.
 * It keeps no values: a handle reports a move, and the caller renders again. Add `numberLineStyles` to the widget's styles.
 *
 *     numberLine({
 *       i18n,
 *       axis: axisFor(values), // broken before a far value; `axisOver(0, 500)` is never broken
 *       summary: words.summary,
 *       height: 80,
 *       dots: values,
 *       marks: (scale) => [
 *         boxMarks(scale, { q1, median, q3 }, 34),
 *         rule(scale, { value: fence, tone: 'warning dashed' }, 16),
 *         labels(scale, [{ value: fence, text: words.fence, tone: 'warning' }], 12),
 *         svg`<rect class="area" x=${scale.span(50, 100).x} width=${scale.span(50, 100).width} y="40" height="40" />`,
 *       ],
 *       handles: [{ id: 'q1', name: words.q1, label: 'Q1', value: q1, text: i18n.ms(q1), step: 1, onMove: (to) => (this.q1 = to) }],
 *     })
 */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Locale } from '../../i18n/locale.ts';
import { sheets } from '../styles.ts';
import { ticksOf, type Axis } from './axis.ts';
import { GRIP, gripsOf, Sliders, stem, STEM, type Handle } from './handles.ts';
import { labels, piledDots, Scale, widthOf, type Dot } from './marks.ts';
import css from './number-line.css';

export { axisFor, axisOver, type Axis } from './axis.ts';
export type { Handle } from './handles.ts';
export { boxMarks, labels, rule, widthOf, type Box, type Dot, type Label, type Scale } from './marks.ts';

export const numberLineStyles = sheets(css);

export interface NumberLine {
  i18n: Locale;
  axis: Axis;
  /** What the drawing shows, for a screen reader. */
  summary: string;
  /** The room above the axis, in px. */
  height: number;
  dots?: readonly (number | Dot)[];
  /** How much of `height` the dots may fill. */
  pileHeight?: number;
  /** In place of round ticks. */
  ticks?: readonly number[];
  /** SVG, drawn under the dots. */
  marks?: (scale: Scale) => unknown;
  /** A lone handle also goes to wherever the drawing is tapped. */
  handles?: readonly Handle[];
}

/** The axis's length on a phone, used until it has been measured. */
const FIRST_WIDTH = 268;
/** The room for the ticks' labels. */
const TICKS = 24;

function axisMarks(scale: Scale, { i18n, ticks }: NumberLine): unknown {
  const { axis, base, x, px, percent } = scale;
  const parts = Math.floor(px(axis.to) / Math.max(28, widthOf(i18n.number(axis.to)) + 8));
  const values = ticks ?? [...ticksOf(axis, Math.min(12, parts)), ...new Set(axis.far)];
  const line = (from: string, to: string) => svg`<line x1=${from} x2=${to} y1=${base} y2=${base} />`;
  const gap = axis.far && (px(axis.to) + px(axis.far[0])) / 2;
  const slash = (at: number) => svg`<line x1=${percent(at - 3)} x2=${percent(at + 3)} y1=${base + 7} y2=${base - 7} />`;
  return svg`<g class="axis">
    ${gap ? svg`<g class="break">${line('0', percent(gap - 4))}${slash(gap - 4)}${slash(gap + 4)}${line(percent(gap + 4), '100%')}</g>` : line('0', '100%')}
    ${values.map((value) => svg`<line x1=${x(value)} x2=${x(value)} y1=${base} y2=${base + 4} />`)}
    ${labels(
      scale,
      values.map((value) => ({ value, text: i18n.number(value) })),
      base + 17,
    )}
  </g>`;
}

/** A directive, since what overlaps depends on a width that only the page knows. */
class NumberLineDirective extends AsyncDirective {
  #line?: NumberLine;
  #width = FIRST_WIDTH;
  readonly #sliders = new Sliders();
  readonly #observer = new ResizeObserver((entries) => this.#fit(entries.at(-1)?.contentRect.width));

  readonly #measure = (ruler?: Element): void => {
    this.#observer.disconnect();
    if (!ruler) return;
    this.#observer.observe(ruler);
    // As soon as it is in the page, so that nothing ever finds the handles where the guessed width put them.
    queueMicrotask(() => this.#fit(ruler.getBoundingClientRect().width));
  };

  #fit(width = 0): void {
    if (!width || width === this.#width || !this.#line || !this.isConnected) return;
    this.#width = width;
    this.setValue(this.render(this.#line));
  }

  render(line: NumberLine): TemplateResult {
    this.#line = line;
    const { i18n, axis, summary, height, dots = [], pileHeight = height, marks, handles = [] } = line;
    const scale = new Scale(axis, this.#width, height);
    const grips = gripsOf(handles, scale);
    const below = Math.max(TICKS, ...grips.map(({ row }) => STEM + GRIP * (row + 1)));
    const lone = handles.length === 1 ? handles[0] : undefined;
    const tap = ({ clientX, currentTarget }: MouseEvent) =>
      lone && this.#sliders.jump(lone, scale, clientX - (currentTarget as Element).getBoundingClientRect().left);
    return html`<div class="number-line" dir="ltr">
      <div ${ref(this.#measure)}></div>
      <svg role="img" aria-label=${summary} height=${height + below} @click=${lone ? tap : nothing}>
        ${grips.map((grip) => (grip.handle.isWaiting ? nothing : stem(grip, scale)))}
        ${marks?.(scale)}${axisMarks(scale, line)}${piledDots(scale, dots, pileHeight)}
      </svg>
      ${repeat(
        grips,
        ({ handle }) => handle.id,
        (grip) => this.#sliders.slider(grip, scale, i18n),
      )}
    </div>`;
  }
}

export const numberLine = directive(NumberLineDirective);
