// The instructors' guide.
import { readFileSync } from 'node:fs';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import type { Page } from './frame.ts';
import { markdown } from './markdown.ts';

export function guidePage(language: Language): Page {
  const source = readFileSync(`www/src/i18n/${language}/guide.md`, 'utf8');
  return { name: 'instructors', title: COURSE_WORDS[language].value.guideLink, main: markdown.render(source) };
}
