// Joins a page in a SCORM package to its LMS.
import { watchStorage } from '../../ui/keeping/stored.ts';
import { rememberMissesIn } from '../../ui/missed-variants.ts';
import type { ExerciseElement } from '../../widgets/exercise/exercise.ts';
import { all } from '../page.ts';
import { onAnswer } from '../progress-view.ts';
import { Delivery } from './delivery.ts';
import { Lms } from './lms.ts';
import { keepPlace } from './place.ts';
import { Session } from './session.ts';
import { askToWait, showStanding, tell } from './standing.ts';
import { startWidgets, turnViews } from './views.ts';

/** How long another tab has to send its own answers, before this one does. */
const OTHER_TAB_MS = 5000;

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

function run(lms: Lms): void {
  let isDue = false;
  /** Once, for all that one action changes. */
  const saveSoon = () => {
    if (!isDue) queueMicrotask(() => isDue && void save());
    isDue = true;
  };
  watchMisses(saveSoon);

  const exercises = new Map(all('[data-slot]').map((item) => [item.dataset.slot!, exerciseIn(item)]));
  const session = new Session(lms, exercises, document.body.dataset.scorm === 'own-variants');
  const { attempt, isForCredit } = session;
  const place = keepPlace(lms.get('cmi.core.lesson_location').trim(), saveSoon);

  let changesGiven = 0;
  const delivery = new Delivery(lms, session.stored, {
    values() {
      session.keep();
      changesGiven = attempt.changes;
      return session.values(place());
    },
    onOutcome(hasArrived) {
      if (hasArrived) attempt.noteArrival(changesGiven);
      keep();
    },
  });
  function keep() {
    session.keep();
    showStanding(session, delivery);
  }
  async function save() {
    keep();
    isDue = false;
    if (isForCredit) await delivery.send();
  }
  let finish = () => {
    if (isForCredit) delivery.finish(attempt.hasUnsent);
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
  for (const button of all('[name=resend]')) button.addEventListener('click', saveSoon);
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
  if (lms) run(lms);
  else {
    tell('no-lms');
    // The page is about to give them this browser's numbers.
    all('[data-slot]').forEach(startWidgets);
    turnViews('', () => {});
  }
  return lms !== undefined;
}
