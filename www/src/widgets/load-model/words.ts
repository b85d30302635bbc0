import { catalogue } from '../../i18n/catalogues.ts';
import type { LoadWords } from '../../i18n/en/load.ts';
import type { Locale } from '../../i18n/locale.ts';

export const LOAD_WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/load.ts`)) as { load: LoadWords }).load,
);

export const loadWords = ({ language }: Locale): LoadWords => LOAD_WORDS[language].value;
