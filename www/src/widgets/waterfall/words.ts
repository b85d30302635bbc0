import { catalogue } from '../../i18n/catalogues.ts';
import type { WaterfallWords } from '../../i18n/en/waterfall.ts';
import type { Locale } from '../../i18n/locale.ts';

export const WATERFALL_WORDS = catalogue(
  async (language) =>
    ((await import(`../../i18n/${language}/waterfall.ts`)) as { waterfall: WaterfallWords }).waterfall,
);

export const waterfallWords = ({ language }: Locale): WaterfallWords => WATERFALL_WORDS[language].value;
