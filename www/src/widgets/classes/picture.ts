// Three lanes over one axis: the classes' bars, where the estimate takes the requests to be, and where they are.
import { nothing, svg } from 'lit';
import type { Bucket, CountedClasses, GroupedPercentile } from '../../engine/private.ts';
import type { ClassesWords } from '../../i18n/en/classes.ts';
import type { Locale } from '../../i18n/locale.ts';
import { labels, rule, type Scale } from '../../ui/number-line/index.ts';
import { widthOf } from '../../ui/number-line/marks.ts';

/** In px from the top. */
const [TOP, BARS_FOOT, ASSUMED_LANE, TRUE_LANE] = [18, 88, 108, 160];
export const PICTURE_HEIGHT = 212;
/** Within a lane. */
const [TITLE, DOTS_TOP, DOTS_HEIGHT] = [13, 21, 26];
/** So that a class with any request is seen. */
const LOWEST_BAR = 2;
/** Its multiples scatter neighbours evenly up a lane. */
const GOLDEN_RATIO = 0.618034;

const highOf = ({ low, high }: Bucket) => high ?? low;

/** The widths differ, so a bar's area shows its count. */
function bars(scale: Scale, classes: Bucket[], { number }: Locale): unknown {
  const densityOf = (bucket: Bucket) => bucket.count / (highOf(bucket) - bucket.low);
  const densest = Math.max(...classes.map(densityOf));
  const bar = (bucket: Bucket) => {
    const { x, width } = scale.span(bucket.low, highOf(bucket));
    const height = Math.max(LOWEST_BAR, ((BARS_FOOT - TOP) * densityOf(bucket)) / densest);
    return svg`<rect class="bar" x=${x} width=${width} y=${BARS_FOOT - height} height=${height} />`;
  };
  const filled = classes.filter(({ count }) => count > 0);
  const counts = filled.map((bucket) => ({ value: (bucket.low + highOf(bucket)) / 2, text: number(bucket.count) }));
  return svg`${filled.map(bar)}<g class="counts">${labels(scale, counts, BARS_FOOT + 14)}</g>`;
}

const title = (text: string, top: number) => svg`<text class="title" x="100%" dx="-4" y=${top + TITLE}>${text}</text>`;

/** A dot for each of `values`, and a large one for that at p95's position. */
function lane(
  scale: Scale,
  top: number,
  name: string,
  values: readonly number[],
  { position }: GroupedPercentile,
): unknown {
  const p95 = Math.ceil(position) - 1;
  const dot = (value: number, place: number) =>
    svg`<circle class="request" cx=${scale.x(value)} cy=${top + DOTS_TOP + DOTS_HEIGHT * ((place * GOLDEN_RATIO) % 1)} r="2" />`;
  const value = values[p95] ?? 0;
  const isClearOfTitle = scale.px(value) + widthOf('p95') / 2 < scale.width - widthOf(name);
  return svg`<line class="divider" x1="0" x2="100%" y1=${top} y2=${top} />${title(name, top)}
    ${values.map((each, place) => (place === p95 ? nothing : dot(each, place)))}
    <circle class="p95" cx=${scale.x(value)} cy=${top + DOTS_TOP + DOTS_HEIGHT / 2} r="5.5" />
    ${isClearOfTitle ? labels(scale, [{ value, text: 'p95' }], top + TITLE) : nothing}`;
}

export function picture(
  scale: Scale,
  { samples, assumed, byValue, byClass }: CountedClasses,
  target: number | undefined,
  words: ClassesWords,
  i18n: Locale,
): unknown {
  const classes = byClass.rows.map(({ bucket }) => bucket);
  const { bucket } = byClass.estimate;
  const certain = scale.span(bucket.low, highOf(bucket));
  const edges = [0, ...classes.map(highOf)].map((edge) => rule(scale, { value: edge, tone: 'edge' }, TOP));
  const aim = target !== undefined &&
    target <= scale.axis.to && { value: target, text: i18n.words.report.target, tone: 'warning dashed' };
  return svg`<rect class="certain" x=${certain.x} width=${certain.width} y=${TOP} height=${scale.base - TOP} />
    ${edges}${aim ? [rule(scale, aim, TOP - 2), labels(scale, [{ ...aim, tone: 'warning' }], TOP - 7)] : nothing}
    ${bars(scale, classes, i18n)}${title(words.lanes.counts, TOP)}
    <g class="assumed percentile">${lane(scale, ASSUMED_LANE, words.lanes.assumed, assumed, byClass.estimate)}</g>
    <g class="real">${lane(scale, TRUE_LANE, words.lanes.real, samples, byValue.estimate)}</g>`;
}
