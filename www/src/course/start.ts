import { inEveryLanguage } from '../i18n/catalogues.ts';
import { loadAll } from '../loading/part.ts';
import { COURSE_WORDS } from './words.ts';

void loadAll(inEveryLanguage(COURSE_WORDS)).then(() => import('./index.ts'));
