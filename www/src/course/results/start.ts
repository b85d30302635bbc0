// The script of the class's results. The rest runs once the engine and the page's words are there.
import { EXERCISE_WORDS, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { languageOf } from '../../i18n/languages.ts';
import { loadAll, Part } from '../../loading/part.ts';
import { waitIn } from '../../ui/pending.ts';

const language = languageOf(document.documentElement.lang) ?? 'en';
const engine = new Part(async () => (await import('../../engine/start.ts')).WHOLE_ENGINE.load());
// On demand, since whatever this script imports at once is bundled with the script that every page loads.
const words = new Part(async () => (await import('./words.ts')).RESULTS_WORDS[language].load());
const needs = [words, WIDGET_WORDS[language], EXERCISE_WORDS[language], engine];
const page = new Part(() => loadAll(needs).then(() => import('./index.ts')));

// Left alone, the browser would open a dropped file in place of the page.
for (const type of ['dragover', 'drop']) addEventListener(type, (event) => event.preventDefault());

void waitIn(document.querySelector('.results') as HTMLElement, () => ({ parts: [page], language }));
