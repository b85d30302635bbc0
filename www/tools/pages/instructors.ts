// The pages for instructors: their guide, the builder, and the class's results.
import type { Names } from '../../src/course/builder/names.ts';
import { BUILDER_WORDS } from '../../src/course/builder/words.ts';
import { escapeHtml } from '../../src/course/markup.ts';
import { COURSE_STYLES } from '../../src/course/page-needs.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import { exerciseKinds, variantOf } from '../../src/engine/exercise.ts';
import type { ExerciseKind } from '../../src/engine/private.ts';
import { ALL_LANGUAGES, byLanguage, type Language } from '../../src/i18n/languages.ts';
import { Locale } from '../../src/i18n/locale.ts';
import type { Page } from './frame.ts';
import { guidePage } from './guide.ts';
import type { WrittenLesson } from './lesson.ts';
import { resultsPage } from './results.ts';

function titleOf(kind: string, language: string): string {
  const { kinds, mistakes, mistakeNames } = Locale.of(language).exerciseWords;
  const [written, { given, steps, answers }] = [kinds[kind as ExerciseKind], variantOf({ kind, seed: 0 })];
  const facts = Object.fromEntries([...answers.map(({ name, right }) => [name, right] as const), ...given, ...steps]);
  const words = typeof written === 'function' ? written(facts) : written;
  const unnamed = Object.keys({ ...mistakes, ...words.mistakes }).find((code) => !(code in mistakeNames));
  if (unnamed) throw new Error(`The mistake ${unnamed} of ${kind} has no name in mistake-names.ts`);
  return words.title;
}

const titlesIn = (each: string) => Object.fromEntries(exerciseKinds().map((kind) => [kind, titleOf(kind, each)]));

function namesIn(lessons: WrittenLesson[], language: Language): Names {
  const { words, measuringWords } = Locale.of(language);
  const { charts, common, playground } = words;
  return {
    methods: common.methods,
    modes: measuringWords.probe.modes,
    presets: playground.presets,
    lessons: lessons.map(({ plan, prose }) => ({
      title: prose.title,
      exercises: plan.exercises.map(({ kind, seed }) => ({ kind, seed })),
    })),
    chartDescriptions: charts.descriptions,
    charts: byLanguage((each) => Locale.of(each).words.charts.titles),
    kinds: byLanguage(titlesIn),
  };
}

function builderPage(lessons: WrittenLesson[], language: Language): Page {
  const { title, introduction } = BUILDER_WORDS[language].value;
  const { guideLink, needsScripts } = COURSE_WORDS[language].value;
  const main = `<h1>${title}</h1>
<p class="question">${introduction} <a href="instructors.html">${guideLink}</a></p>
<noscript><p>${needsScripts}</p></noscript>
<div class="builder" data-names="${escapeHtml(JSON.stringify(namesIn(lessons, language)))}"></div>`;
  const words = ALL_LANGUAGES.flatMap((each) => [`i18n/${each}/course.ts`, `i18n/${each}/builder.ts`]);
  const needs: Page['needs'] = {
    styles: [...COURSE_STYLES, 'course/builder/builder.css'],
    scripts: ['course/builder/start.ts', 'course/builder/index.ts', ...words],
    forWidgets: [],
  };
  return { name: 'builder', title, main, needs };
}

export const instructorPages = (lessons: WrittenLesson[], language: Language): Page[] => [
  guidePage(lessons, language),
  builderPage(lessons, language),
  resultsPage(lessons, titlesIn(language), language),
];
