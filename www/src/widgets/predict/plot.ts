// The values as piled dots over an axis, with the learner's marks and the true ones.
import { html, svg, type TemplateResult } from 'lit';
import type { Locale } from '../../i18n/locale.ts';

/** From 0 to `end`, with a tick every `tick` ms. */
export interface Axis {
  tick: number;
  end: number;
}

export interface Mark {
  ms: number;
  colour: string;
  /** Guesses are dashed and have no name. */
  name?: string;
  row: number;
}

const BASE = 112;
const PILE_HEIGHT = 64;
const DOT = 9;
const PILES = 32;

export function axisFor(max: number): Axis {
  const reach = max || 1;
  const power = 10 ** Math.floor(Math.log10(reach / 5));
  const tick = power * ([1, 2, 5].find((times) => reach <= 5 * times * power) ?? 10);
  return { tick, end: Math.ceil(reach / tick) * tick };
}

export function plot(values: Float64Array, { tick, end }: Axis, marks: Mark[], i18n: Locale): TemplateResult {
  const x = (ms: number) => `${(100 * ms) / end}%`;
  const heights: number[] = [];
  let pile = { from: -Infinity, height: 0 };
  const sorted = [...values.slice().sort()];
  for (const ms of sorted) {
    if (ms - pile.from > end / PILES) pile = { from: ms, height: 0 };
    heights.push(pile.height++);
  }
  const rise = Math.min(DOT, PILE_HEIGHT / heights.reduce((a, b) => Math.max(a, b), 1));
  const dot = (ms: number, place: number) =>
    svg`<circle cx=${x(ms)} cy=${BASE - 6 - rise * (heights[place] ?? 0)} r=${DOT / 2} />`;
  const ticks = Array.from({ length: Math.round(end / tick) + 1 }, (_, place) => place * tick);
  const mark = ({ ms, colour, name, row }: Mark) => svg`<g class=${colour}>
    <line x1=${x(ms)} x2=${x(ms)} y1=${name ? 4 + 18 * row : 42} y2=${BASE} stroke-width="2" stroke-dasharray=${name ? 0 : 4} />
    <text x=${x(ms)} y=${15 + 18 * row} dx=${ms > end / 2 ? -5 : 5} text-anchor=${ms > end / 2 ? 'end' : 'start'}>${name}</text>
  </g>`;
  return html`<svg role="img" aria-label=${i18n.words.predict.dots(i18n.ms(sorted[0]), i18n.ms(sorted.at(-1)))}>
    <line x2="100%" y1=${BASE} y2=${BASE} />
    ${ticks.map((ms) => svg`<text x=${x(ms)} y=${BASE + 17} text-anchor="middle">${i18n.number(ms)}</text>`)}
    ${sorted.map(dot)}${marks.map(mark)}
  </svg>`;
}
