// A hundred pages, of which those that wait hold an hourglass.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { FanOutSteps } from '../../engine/private.ts';
import type { FanOutWords } from '../../i18n/en/fan-out.ts';
import type { Locale } from '../../i18n/locale.ts';

/** `claimed` is a page that only the adding of probabilities takes for one that waits. */
type Fate = 'waits' | 'claimed' | 'loads';

const [COLUMNS, ROWS] = [20, 5];
const [WIDTH, HEIGHT] = [16, 20];

const HOURGLASS = svg`<path d="M4.5 5h7v1.5L9 10l2.5 3.5V15h-7v-1.5L7 10 4.5 6.5z" />`;

const page = (fate: Fate, place = 0) =>
  svg`<g class=${fate} transform="translate(${(place % COLUMNS) * WIDTH} ${Math.floor(place / COLUMNS) * HEIGHT})">
    <rect x="1.5" y="1.5" width=${WIDTH - 3} height=${HEIGHT - 3} rx="2" />${fate === 'waits' ? HOURGLASS : nothing}
  </g>`;

export function hundredPages(steps: FanOutSteps, words: FanOutWords, { number }: Locale): TemplateResult {
  const { slowInHundred, addedInHundred } = steps;
  const fates = Array.from({ length: COLUMNS * ROWS }, (_, place): Fate => {
    if (place < slowInHundred) return 'waits';
    return place < addedInHundred ? 'claimed' : 'loads';
  });
  const key = (fate: Fate) =>
    html`<span><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">${page(fate)}</svg>${words.fates[fate]}</span>`;
  return html`<figure>
    <svg class="pages" viewBox="0 0 ${COLUMNS * WIDTH} ${ROWS * HEIGHT}" role="img" aria-label=${words.picture(number(slowInHundred), number(fates.length))}>
      ${fates.map(page)}
    </svg>
    <figcaption class="row small">${key('waits')}${key('loads')}${key('claimed')}</figcaption>
  </figure>`;
}
