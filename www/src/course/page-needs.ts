import type { Language } from '../i18n/languages.ts';
import { widgetSources, type PageNeeds } from '../loading/part-map.ts';

export const COURSE_SCRIPT = 'course/start.ts';
export const COURSE_STYLES = ['site/site.css', 'course/course.css'];

/** What a page of the course with this HTML downloads. */
export const coursePageNeeds = (html: string, language: Language, base: string): PageNeeds => ({
  base,
  language,
  styles: COURSE_STYLES,
  scripts: [COURSE_SCRIPT, `i18n/${language}/course.ts`, 'course/index.ts'],
  forWidgets: widgetSources(html, language),
});
