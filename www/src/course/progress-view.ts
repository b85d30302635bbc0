// Progress on a lesson and on the index, and the buttons that export, import and reset it.
import { download } from '../ui/download.ts';
import type { ExerciseElement } from '../widgets/exercise/exercise.ts';
import type { Try } from '../widgets/exercise/try.ts';
import { all, counted, words } from './page.ts';
import { Progress } from './progress.ts';
import { planReviews } from './review.ts';

/** Real progress is a few kilobytes. */
const LARGEST_FILE = 1e6;

export function showSolved(has: (lesson: string, slot: string) => boolean, whenComplete = words.complete): void {
  for (const meter of all('.meter')) {
    const { lesson = '', slots = '' } = meter.dataset;
    const states = slots.split(' ').map((slot) => has(lesson, slot));
    const solved = states.filter(Boolean).length;
    const complete = 'review' in meter.dataset ? words.review.complete : whenComplete;
    meter.textContent =
      solved === states.length ? `✓ ${complete}` : words.solvedOf(counted(solved), counted(states.length));
    meter.style.setProperty('--share', `${(100 * solved) / states.length}%`);
    for (const item of all('[data-slot]')) {
      for (const mark of all('.solved', item)) mark.hidden = !has(lesson, item.dataset.slot ?? '');
    }
  }
}

export function onAnswer(listener: (slot: string, answer: Try) => void): void {
  for (const item of all('[data-slot]')) {
    item.addEventListener('latency-answer', ({ target }) => {
      const { lastTry } = target as ExerciseElement;
      if (lastTry) listener(item.dataset.slot ?? '', lastTry);
    });
  }
}

function show(progress: Progress, learner: string): void {
  planReviews(progress, learner);
  showSolved((lesson, slot) => progress.has(lesson, slot));
  for (const undo of all('[data-progress] [name=undo]')) undo.hidden = !progress.canUndo;
  for (const notice of all('[data-storage]')) {
    notice.hidden = !progress.trouble;
    notice.textContent = progress.trouble ? words.troubles[progress.trouble] : '';
  }
}

function offerTools(section: HTMLElement, progress: Progress): void {
  const [picker] = all<HTMLInputElement>('input', section);
  const say = (text: string) => all('[role=status]', section).forEach((status) => (status.textContent = text));
  const actions: Record<string, () => void> = {
    export: () => download('latency-lab-progress.json', new Blob([progress.export()], { type: 'application/json' })),
    import: () => picker?.click(),
    reset() {
      if (section.dataset.progress !== 'own' && !confirm(words.confirmReset)) return;
      progress.reset();
      say(words.wasReset);
    },
    undo() {
      progress.undoReset();
      say(words.wasRestored);
      if (!progress.canUndo) all('[name=reset]', section)[0]?.focus();
    },
  };
  const importFile = async (file?: File) => {
    const text = file && file.size < LARGEST_FILE ? await file.text().catch(() => '') : '';
    say(progress.import(text) ? words.imported : words.notProgress);
    if (picker) picker.value = '';
  };
  for (const button of all<HTMLButtonElement>('button', section))
    button.addEventListener('click', () => actions[button.name]?.());
  picker?.addEventListener('change', () => void importFile(picker.files?.[0]));
  section.hidden = false;
}

/** While `isPaused`, the page's ticks and answers are somebody else's. Call the result when that ends. */
export function trackProgress(learner: string, isPaused = () => false): () => void {
  const { lesson, review } = all('.meter')[0]?.dataset ?? {};
  if (!lesson) return () => {};
  const redraw = () => void (isPaused() || show(progress, learner));
  const progress: Progress = new Progress(redraw, all('[data-progress=own]')[0] && lesson);
  redraw();
  onAnswer((slot, { question: { seed }, mistake, earned }) => {
    if (isPaused()) return;
    // Only the course's own lessons lead to a review.
    if (mistake && !review && 'ours' in document.body.dataset) progress.miss(lesson, slot, { seed, mistake });
    if (!earned) return;
    progress.solve(lesson, slot);
    for (const status of all('[data-progress] [role=status]')) status.textContent = '';
  });
  for (const section of all('[data-progress]')) offerTools(section, progress);
  return redraw;
}
