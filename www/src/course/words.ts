import { catalogue } from '../i18n/catalogues.ts';
import type { CourseWords } from '../i18n/en/course.ts';

export const COURSE_WORDS = catalogue(
  async (language) => ((await import(`../i18n/${language}/course.ts`)) as { course: CourseWords }).course,
);
