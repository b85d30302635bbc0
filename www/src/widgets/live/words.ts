import { catalogue } from '../../i18n/catalogues.ts';
import type { LiveWords } from '../../i18n/en/live.ts';
import type { Locale } from '../../i18n/locale.ts';

export const LIVE_WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/live.ts`)) as { live: LiveWords }).live,
);

export const liveWords = ({ language }: Locale): LiveWords => LIVE_WORDS[language].value;
