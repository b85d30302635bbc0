// Joins a page in a SCORM package to its LMS.
import { laterSeed } from '../../engine/seed.ts';
import { isSpent } from '../../ui/missed-variants.ts';
import { all, words } from '../page.ts';
import { onAnswer, showSolved } from '../progress-view.ts';
import { Lms } from './lms.ts';
import { keepPlace } from './place.ts';
import { Session } from './session.ts';

const RETRY_MS = 15_000;

type Trouble = keyof typeof words.lms.troubles;

function tell(trouble?: Trouble): void {
  const text = trouble ? words.lms.troubles[trouble] : '';
  for (const status of all('.standing [role=status]')) if (status.textContent !== text) status.textContent = text;
  for (const retry of all('.standing button')) retry.hidden = trouble !== 'not-saved';
}

const seedOf = (exercise: HTMLElement) => Number(exercise.getAttribute('seed'));

/** The next launch will not know that a variant was spent, so it gets another. */
function seedToResume(exercise: HTMLElement): number {
  const seed = seedOf(exercise);
  return isSpent({ kind: exercise.getAttribute('kind') ?? '', seed }) ? laterSeed(seed, 1) : seed;
}

function run(lms: Lms): void {
  const exercises = new Map(all('[data-slot]').map((item) => [item.dataset.slot!, (item.querySelector('template')?.content ?? item).querySelector<HTMLElement>('latency-exercise')!]));
  const authorsSeeds = new Map([...exercises].map(([slot, exercise]) => [slot, seedOf(exercise)]));
  const session = new Session(lms, authorsSeeds, document.body.dataset.scorm === 'own-variants');
  for (const [slot, { seed }] of session.slots) exercises.get(slot)?.setAttribute('seed', String(seed));
  const place = keepPlace(session.place, () => save());

  let retry: number | undefined;
  let isFinished = false;
  const save = () => {
    if (isFinished) return;
    clearTimeout(retry);
    for (const [slot, exercise] of exercises) session.show(slot, seedToResume(exercise));
    showSolved((_, slot) => session.slots.get(slot)?.isSolved ?? false);
    if (!session.save(place())) {
      tell('not-saved');
      retry = window.setTimeout(save, RETRY_MS);
    } else if (!session.isForCredit) tell('not-for-credit');
    else tell(session.isUnreadable ? 'unreadable' : undefined);
  };

  onAnswer((slot, { earned }) => {
    session.answer(slot, earned);
    save();
  });
  for (const button of all('.standing button')) button.addEventListener('click', save);
  // A phone may end a hidden page without `pagehide`.
  document.addEventListener('visibilitychange', () => document.hidden && save());
  addEventListener('pagehide', () => {
    save();
    if (!isFinished) lms.finish();
    isFinished = true;
  });
  // A page that comes back from the history needs a new session.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  save();
}

/** False, and the page says so, when there is no LMS to report to. */
export function reportToLms(): boolean {
  const lms = Lms.connect();
  if (lms) run(lms);
  else tell('no-lms');
  return lms !== undefined;
}
