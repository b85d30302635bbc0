// The script of the course's pages. The rest runs once the page's words are there.
import { languageOf } from '../i18n/languages.ts';
import { Part } from '../loading/part.ts';
import { waitIn } from '../ui/pending.ts';
import { offerWidgets } from '../widgets/on-demand.ts';
import { COURSE_WORDS } from './words.ts';

const language = languageOf(document.documentElement.lang) ?? 'en';
const page = new Part(() => COURSE_WORDS[language].load().then(() => import('./index.ts')));

// The widgets come last, because the page may give each exercise another seed.
void waitIn(document.body, () => ({ parts: [page], language, isQuiet: true })).then(offerWidgets);
