// The builder's script. It writes activities in any language, so it waits for the words of all.
import { inEveryLanguage } from '../../i18n/catalogues.ts';
import { languageOf } from '../../i18n/languages.ts';
import { loadAll, Part } from '../../loading/part.ts';
import { waitIn } from '../../ui/pending.ts';
import { offerWidgets } from '../../widgets/on-demand.ts';
import { COURSE_WORDS } from '../words.ts';
import { BUILDER_WORDS } from './words.ts';

const language = languageOf(document.documentElement.lang) ?? 'en';
const page = new Part(() => loadAll(inEveryLanguage(COURSE_WORDS, BUILDER_WORDS)).then(() => import('./index.ts')));

offerWidgets();
void waitIn(document.body, { parts: [page], language, isQuiet: true });
