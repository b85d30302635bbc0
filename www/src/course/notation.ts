import { browsersTag, languageOf, validTag } from '../i18n/languages.ts';
import { all } from './page.ts';
import { inNotation } from './prose-numbers.ts';

/** The browser's region decides, for the prose and, through `lang`, for the widgets: es-MX writes 12.5 for 12,5. */
export function followReadersNotation(): void {
  const page = document.documentElement;
  page.lang = validTag(browsersTag(languageOf(page.lang) ?? 'en')) ?? page.lang;
  page.dataset.zero = inNotation('0', page.lang);
  for (const number of all<HTMLDataElement>('data')) number.textContent = inNotation(number.value, page.lang);
}
