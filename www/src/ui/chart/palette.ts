// The theme's colours, as numbers that the engine can draw with.
import { html } from 'lit';
import type { Palette } from '../../engine/charts.ts';
import { colourOf } from './colour.ts';

/** Each has a custom property of the same name. */
const ROLES = ['ink', 'muted', 'line', 'surface', 'data', 'mean', 'percentile', 'warning', 'good'] as const;

export const paletteSheet = ROLES.map((role) => `.chart-palette > .is-${role} { color: var(--latency-${role}) }`).join(
  '',
);

/** Empty elements that wear the colours. */
export const paletteProbes = (onChange: () => void) =>
  html`<span class="chart-palette" @transitionend=${onChange}>${ROLES.map((role) => html`<i class="is-${role}"></i>`)}</span>`;

export function readPalette(frame: Element): Palette {
  const colours = ROLES.map((role) => {
    const probe = frame.querySelector(`.chart-palette > .is-${role}`) ?? frame;
    return [role, colourOf(getComputedStyle(probe).color)];
  });
  // Typed by `ROLES`, so that a role which the engine gains and this list lacks does not compile.
  return Object.fromEntries(colours) as Record<(typeof ROLES)[number], Palette[keyof Palette]>;
}
