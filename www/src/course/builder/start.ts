// The builder's script. It waits for the words of every language, in any of which it writes activities, and for all that
// reads what an instructor types, so that no export can overtake a reading.
import type { LatencyError } from '../../engine/errors.ts';
import { inEveryLanguage, INPUT_WORDS, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { languageOf } from '../../i18n/languages.ts';
import { loadAll, Part } from '../../loading/part.ts';
import { waitIn } from '../../ui/pending.ts';
import { ELEMENTS } from '../../widgets/index.ts';
import { offerWidgets } from '../../widgets/on-demand.ts';
import { COURSE_WORDS } from '../words.ts';
import { BUILDER_WORDS } from './words.ts';

const language = languageOf(document.documentElement.lang) ?? 'en';
const engine = new Part(async () => {
  const { load } = await import('../../engine/index.ts');
  await load().catch((error: LatencyError) => {
    // The preview says so if the engine cannot run here.
    if (error.code === 'not-downloaded') throw error;
  });
});
const needs = [
  ...inEveryLanguage(COURSE_WORDS, BUILDER_WORDS),
  engine,
  ELEMENTS['latency-waterfall'],
  WIDGET_WORDS[language],
  INPUT_WORDS[language],
];
const page = new Part(() => loadAll(needs).then(() => import('./index.ts')));

offerWidgets();
void waitIn(document.querySelector('.builder') as HTMLElement, () => ({ parts: [page], language, isTall: true }));
