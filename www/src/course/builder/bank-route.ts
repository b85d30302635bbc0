// The exercises as a question bank for Moodle's quizzes.
import { html, nothing } from 'lit';
import type { Question } from '../../engine/private.ts';
import { Locale } from '../../i18n/locale.ts';
import { isolated } from '../../i18n/text.ts';
import type { Shelf } from '../bank/index.ts';
import { readSeed } from '../seed.ts';
import { exercisesOf, isExercise, titleOf, type Activity } from './activity.ts';
import { menu, textField } from './controls.ts';
import { downloadButton } from './download-button.ts';
import { fileName } from './file-name.ts';
import { locale, names, words } from './page.ts';
import type { State } from './state.ts';

const USUAL_VARIANTS = 20;
const MOST_VARIANTS = 100;

const written = (count: number) => count.toLocaleString(locale);

const lessonSource = (place: number) => `lesson-${place}`;

/** `source` is `activity`, `course` or a lesson's. */
const form = { source: 'activity', count: written(USUAL_VARIANTS) };
/** What the last file held. It stays, since it may say that something is short. */
let report: string[] = [];

function contentsOf(activity: Activity): { title: string; shelves: Shelf[] } {
  const inLesson = (questions: Question[]) => questions.map((question) => ({ question, note: '' }));
  if (form.source === 'course')
    return {
      title: 'Latency Lab',
      shelves: names.lessons.map(({ title, exercises }) => ({ title, exercises: inLesson(exercises) })),
    };
  const lesson = names.lessons.find((_, place) => lessonSource(place) === form.source);
  if (lesson) return { title: lesson.title, shelves: [{ exercises: inLesson(lesson.exercises) }] };
  const exercises = exercisesOf(activity).map(({ question, item }) => ({ question, note: item.note }));
  return { title: titleOf(activity), shelves: [{ exercises, hidesHints: activity.rules?.hint === 'never' }] };
}

async function save(activity: Activity, variants: number): Promise<void> {
  const { title, shelves } = contentsOf(activity);
  report = [];
  const { downloadBank } = await import('../bank/index.ts');
  const name = `${fileName({ title })}-${words.bank.fileName}.xml`;
  const categories = await downloadBank(name, {
    title,
    shelves,
    variants,
    language: Locale.of(activity.lang).language,
  });
  const questions = categories.reduce((total, { count }) => total + count, 0);
  const short = categories.filter(({ count }) => count < variants);
  report = [
    words.bank.saved(written(questions), written(categories.length)),
    ...short.map((category) => words.bank.fewer(isolated(category.name), written(category.count))),
    ...categories.flatMap(({ name, count, alike }) =>
      alike ? words.bank.alike(isolated(name), written(alike), written(count)) : [],
    ),
  ];
}

export function bankRoute(state: State): unknown {
  const { bank } = words;
  const change = (to: Partial<typeof form>) => {
    Object.assign(form, to);
    state.redraw();
  };
  const lessons = names.lessons.map(({ title }, place) => [lessonSource(place), title] as const);
  const sources = { activity: bank.thisActivity, course: bank.wholeCourse, ...Object.fromEntries(lessons) };
  const variants = readSeed(form.count) ?? 0;
  const isCount = variants >= 1 && variants <= MOST_VARIANTS;
  const isEmpty = form.source === 'activity' && !state.activity.items.some(isExercise);
  const count = textField({
    name: 'bank-count',
    label: bank.count,
    text: form.count,
    problem: isCount ? undefined : bank.badCount(written(MOST_VARIANTS)),
    onInput: (text) => change({ count: text }),
  });
  const isPossible = isCount && !isEmpty;
  return html`<div class="route" data-route="bank">
    <h3>${bank.title}</h3><p>${bank.about}</p>
    ${menu('bank-source', bank.source, sources, form.source, (source) => change({ source }))}
    ${isEmpty ? html`<p>${bank.needsExercise}</p>` : nothing}${count}
    ${downloadButton({ name: 'bank', label: bank.button, save: (activity) => save(activity, variants), isPossible }, state)}
    <div role="status">${report.map((line) => html`<p class="remark">${line}</p>`)}</div>
  </div>`;
}
