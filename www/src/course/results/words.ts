import { catalogue } from '../../i18n/catalogues.ts';
import type { ResultsWords } from '../../i18n/en/results.ts';

export const RESULTS_WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/results.ts`)) as { results: ResultsWords }).results,
);
