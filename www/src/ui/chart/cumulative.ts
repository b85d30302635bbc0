// The cumulative curve is no part of a page's first drawing, so its code and its words come when it is shown.
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { catalogue } from '../../i18n/catalogues.ts';
import type { CumulativeWords } from '../../i18n/en/cumulative.ts';
import type { Wait } from '../pending.ts';
import type { ChartView } from './view.ts';

export const CUMULATIVE_WORDS = catalogue(
  async (language) =>
    ((await import(`../../i18n/${language}/cumulative.ts`)) as { cumulative: CumulativeWords }).cumulative,
);

/** Nothing, for any other chart. */
export const cumulativeWait = ({ chart, i18n: { language } }: ChartView): Wait => ({
  parts: chart === 'cumulative-curve' ? [WHOLE_ENGINE, CUMULATIVE_WORDS[language]] : [],
  language,
});
