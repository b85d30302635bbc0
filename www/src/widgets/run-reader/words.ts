import { catalogue } from '../../i18n/catalogues.ts';
import type { ReaderWords } from '../../i18n/en/reader.ts';
import type { Locale } from '../../i18n/locale.ts';

export const READER_WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/reader.ts`)) as { reader: ReaderWords }).reader,
);

export const readerWords = ({ language }: Locale): ReaderWords => READER_WORDS[language].value;
