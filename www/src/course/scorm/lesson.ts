// Joins a page in a SCORM package to its LMS.
import { watchStorage } from '../../ui/keeping/stored.ts';
import { rememberMissesIn } from '../../ui/missed-variants.ts';
import type { ExerciseElement } from '../../widgets/exercise/exercise.ts';
import { all } from '../page.ts';
import { onAnswer } from '../progress-view.ts';
import { Delivery } from './delivery.ts';
import { Lms } from './lms.ts';
import { keepPlace } from './place.ts';
import { givePracticeNumbers } from './practice.ts';
import { Session } from './session.ts';
import { askToWait, showStanding, tell } from './standing.ts';
import { startWidgets, turnViews } from './views.ts';

/** How long another tab has to send its own answers, before this one does. */
const OTHER_TAB_MS = 5000;
/** Time to see that an answer was right. */
const REOPEN_MS = 1500;

const exerciseIn = (item: HTMLElement) =>
  (item.querySelector('template')?.content ?? item).querySelector<ExerciseElement>('latency-exercise')!;

/** The session keeps those of the variants on screen. They can rise without an answer, as when a solution is opened. */
function watchMisses(onRise: () => void): void {
  const misses = new Map<string, number>();
  rememberMissesIn({
    isLasting: true,
    get: (variant) => misses.get(variant),
    set(variant, count) {
      misses.set(variant, count);
      onRise();
    },
  });
}

const exercisesBySlot = () => new Map(all('[data-slot]').map((item) => [item.dataset.slot!, exerciseIn(item)]));

function run(lms: Lms): void {
  let isDue = false;
  /** Once, for all that one action changes. */
  const saveSoon = () => {
    if (!isDue) queueMicrotask(() => isDue && void save());
    isDue = true;
  };
  watchMisses(saveSoon);

  const session = new Session(lms, exercisesBySlot(), document.body.dataset.scorm === 'own-variants');
  const { attempt, isForCredit } = session;
  const place = keepPlace(lms.get('cmi.core.lesson_location').trim(), saveSoon);

  const progress = () => ({ changes: attempt.changes, mark: `${session.share} ${session.isComplete}` });
  let given = progress();
  let markArrived = '';
  let isAskedToReopen = false;
  const delivery = new Delivery(lms, session.stored, {
    values() {
      session.keep();
      given = progress();
      return session.values(place());
    },
    // Answers that the device cannot keep would not outlast the reopening.
    isHeld: () => lms.isStale() && attempt.isKept,
    onOutcome(outcome) {
      if (outcome === 'arrived') {
        attempt.noteArrival(given.changes);
        markArrived = given.mark;
      }
      keep();
      if (outcome !== 'held') return;
      // A mark must not wait for the learner to notice the warning. A wrong answer can, with its feedback in view.
      const isMarkHeld = lms.isMoodle && attempt.hasUnsent && progress().mark !== markArrived;
      if (isAskedToReopen) lms.reopen();
      else if (isMarkHeld) setTimeout(() => lms.reopen(), REOPEN_MS);
    },
  });
  /** A review sends only what the LMS has missed. */
  const isSending = () => isForCredit || attempt.hasUnsent;
  function keep() {
    session.keep();
    showStanding(session, delivery);
  }
  async function save() {
    keep();
    isDue = false;
    if (isSending()) await delivery.send();
  }
  let finish = () => {
    if (isSending()) delivery.finish(attempt.hasUnsent);
    else lms.finishUnmarked();
    finish = () => {};
  };
  /** Answers that are left unsent would wait until this lesson is opened again. */
  async function goOn() {
    await save();
    if (delivery.hasFailed || attempt.hasUnsent) askToWait();
    else if (lms.set('nav.event', 'continue')) finish();
    else for (const button of all('[name=next-lesson]')) button.hidden = true;
  }

  onAnswer((slot, answer) => {
    session.answer(slot, answer);
    saveSoon();
  });
  for (const button of all('[name=resend]')) {
    button.addEventListener('click', () => {
      isAskedToReopen = delivery.isHeld;
      saveSoon();
    });
  }
  for (const button of all('[name=next-lesson]')) {
    button.hidden = false;
    button.addEventListener('click', () => void goOn());
  }
  watchStorage(() => {
    session.catchUp();
    showStanding(session, delivery);
    setTimeout(() => attempt.hasUnsent && !delivery.hasFailed && saveSoon(), OTHER_TAB_MS);
  });
  addEventListener('online', () => delivery.hasFailed && saveSoon());
  // A phone may end a hidden page without `pagehide`.
  document.addEventListener('visibilitychange', () => (document.hidden || delivery.hasFailed) && saveSoon());
  addEventListener('pagehide', () => finish());
  // A page that comes back from the history needs a new session.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  void save();
}

/** False, and the page says so, when there is no LMS to report to. */
export function reportToLms(): boolean {
  const lms = Lms.connect();
  if (lms?.isStale()) lms.reopen();
  else if (lms) run(lms);
  else {
    tell('no-lms');
    if (document.body.dataset.scorm === 'same-variants') exercisesBySlot().forEach(givePracticeNumbers);
    // The page is about to give them this browser's numbers.
    all('[data-slot]').forEach(startWidgets);
    turnViews('', () => {});
  }
  return lms !== undefined;
}
