// The signs for how an exercise went. Each has a shape of its own, for paper and for colour-blind readers.
import { html, svg } from 'lit';
import { words } from './page.ts';
import { OUTCOMES, type Outcome } from './paper.ts';

const SIZE = 16;

/** From the middle of its square. */
const SHAPES: Record<Outcome, string> = {
  first: 'm-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  later: 'm-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  missed: 'm-4-4l8 8m0-8l-8 8',
  untried: 'm-3 0h6',
};

/** One path for each outcome, since a large class has thousands of marks. */
export function marks(outcomes: readonly Outcome[]): unknown {
  const path = (outcome: Outcome) => {
    const shapes = outcomes.map((each, place) =>
      each === outcome ? `M${SIZE * (place + 0.5)} ${SIZE / 2}${SHAPES[outcome]}` : '',
    );
    return svg`<path class=${outcome} d=${shapes.join('')} />`;
  };
  const width = SIZE * outcomes.length;
  return html`<svg class="marks" aria-hidden="true" width=${width} viewBox="0 0 ${width} ${SIZE}">${[...new Set(outcomes)].map(path)}</svg>`;
}

export function legend(of: 'swatch' | 'marks'): unknown {
  const swatch = (outcome: Outcome) =>
    html`<svg class="bar" aria-hidden="true"><rect class=${outcome} width="100%" height="100%" /></svg>`;
  const key = (outcome: Outcome) =>
    html`<span>${of === 'marks' ? marks([outcome]) : swatch(outcome)}${words.outcomes[outcome]}</span>`;
  return html`<p class="legend aside">${OUTCOMES.map(key)}</p>`;
}
