// How an estimate and its bucket are written.
import type { Bounds } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';

/** In an open bucket, a figure is only a floor. */
export const signOf = ({ high }: Bounds): string => (high === null ? '≥' : '≈');

/** In ms, without the unit. `write` is for bounds that were worked out, and are no bucket's edges. */
export function rangeText({ low, high }: Bounds, i18n: Locale, write = i18n.number): string {
  const { range, openRange } = i18n.histogramWords;
  if (high === null) return openRange(write(low));
  return high === low ? write(low) : range(write(low), write(high));
}

export const bucketSentence = (bounds: Bounds, i18n: Locale): string =>
  bounds.high === null
    ? i18n.histogramWords.inOpenBucket(i18n.ms(bounds.low))
    : i18n.histogramWords.inBucket(rangeText(bounds, i18n));
