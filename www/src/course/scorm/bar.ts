import type { Language } from '../../i18n/languages.ts';
import { COURSE_WORDS } from '../words.ts';

/** What stands beside the meter at the top of a page in a package. */
export const lmsBar = (language: Language): string =>
  `<span class="sent"></span><p role="status"></p><button type="button" name="resend" hidden>${COURSE_WORDS[language].value.lms.retry}</button>`;
