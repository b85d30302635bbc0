import { catalogue } from '../../i18n/catalogues.ts';
import type { SetWords } from '../../i18n/en/paper-sets.ts';
import { languageOf } from '../../i18n/languages.ts';
import { all, words } from '../page.ts';
import type { Subject } from './subjects.ts';

export const SET_WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/paper-sets.ts`)) as { paperSets: SetWords }).paperSets,
);

export const language = languageOf(document.documentElement.lang) ?? 'en';

const lessons = JSON.parse(all('[data-titles]')[0]?.dataset.titles ?? '{}') as Record<string, string>;
const TITLES: Partial<Record<string, string>> = { ...lessons, ...words.parts, course: words.title };

export const titleOf = ({ id, activity }: Subject): string => activity?.title ?? TITLES[id] ?? id;
