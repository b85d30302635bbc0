// A row for each test: its interval as a bar and its p99 as a dot, across the line of the true p99.
import { nothing, svg } from 'lit';
import type { Draw } from '../../engine/private.ts';
import type { SamplingWords } from '../../i18n/en/sampling.ts';
import type { Locale } from '../../i18n/locale.ts';
import { labels, numberLine, rule, type Scale } from '../../ui/number-line/index.ts';

/** One axis for every size, so that the intervals are seen to shrink. */
const AXIS = { from: 0, to: 500 };
/** In px: the room for the true figure's label, and each row's height. */
const TOP = 24;
const ROW = 3;

function row(scale: Scale, { value, interval, misses }: Draw, y: number): unknown {
  const [low, high] = [interval.low ?? AXIS.from, interval.high ?? AXIS.to];
  const tone = `${misses ? 'warning' : 'percentile'} ${interval.high === null ? 'open' : ''}`;
  return svg`<g class="test ${tone}">
    <line x1=${scale.x(low)} x2=${scale.x(high)} y1=${y} y2=${y} />
    ${value <= AXIS.to ? svg`<circle cx=${scale.x(value)} cy=${y} r="1.8" />` : nothing}
    ${misses ? svg`<text x=${scale.x(low)} dx="-8" y=${y + 4}>&times;</text>` : nothing}
  </g>`;
}

export function intervalPlot(draws: readonly Draw[], words: SamplingWords, i18n: Locale): unknown {
  const value = draws[0]?.truth ?? 0;
  const truth = { value, text: words.truth(i18n.ms(value)) };
  return numberLine({
    i18n,
    axis: AXIS,
    summary: `${words.key} ${truth.text}`,
    height: TOP + ROW * (draws.length + 1),
    marks: (scale) => [
      draws.map((each, place) => row(scale, each, TOP + ROW * place + 1)),
      rule(scale, truth, TOP - 6),
      labels(scale, [truth], 12),
    ],
  });
}
