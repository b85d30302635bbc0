import { histogramWordsFor } from '../../../i18n/catalogues.ts';
import { Part } from '../../../loading/part.ts';
import type { Wait } from '../../../ui/pending.ts';
import type { View } from '../view.ts';

export const HISTOGRAM = new Part(() => import('./index.ts'));

/** What must have arrived before a view's figures are shown: nothing, unless it is of a histogram. */
export const figuresWait = ({ report, i18n: { language } }: View): Wait => ({
  parts: report.kind === 'histogram' ? [HISTOGRAM, ...histogramWordsFor([report], language)] : [],
  language,
});
