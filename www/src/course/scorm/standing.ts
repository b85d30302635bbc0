// The bar at the top of a page in a package. It says what the LMS has, or that the LMS does not have it yet.
import { all, counted, words } from '../page.ts';
import { showSolved } from '../progress-view.ts';
import type { Delivery } from './delivery.ts';
import type { Session } from './session.ts';

type Trouble = keyof typeof words.lms.troubles;

/** A screen reader would read a status again. */
function write(selector: string, text: string): void {
  for (const element of all(selector)) if (element.textContent !== text) element.textContent = text;
}

/** These ask nothing of the learner. */
const REMARKS: Trouble[] = ['earlier-mark', 'final'];

function say(text: string, { isRemark = false, action = '' } = {}): void {
  write('.standing [role=status]', text);
  for (const status of all('.standing [role=status]')) status.classList.toggle('remark', isRemark);
  if (action) write('[name=resend]', action);
  for (const button of all('[name=resend]')) button.hidden = !action;
}

export function tell(trouble?: Trouble): void {
  if (!trouble) return say('');
  const { troubles, retry, reopen } = words.lms;
  const actions: Partial<Record<Trouble, string>> = { 'not-saved': retry, 'not-kept': retry, held: reopen };
  say(troubles[trouble], { isRemark: REMARKS.includes(trouble), action: actions[trouble] });
}

function troubleWithSending({ attempt }: Session, { hasFailed, isFinished, isHeld }: Delivery): Trouble | undefined {
  if (isFinished && attempt.hasUnsent) return 'ended';
  if (isHeld && (hasFailed || attempt.hasUnsent)) return 'held';
  if (hasFailed) return attempt.isKept ? 'not-saved' : 'not-kept';
  return undefined;
}

function troubleWithMark(session: Session): Trouble | undefined {
  const { attempt, score = 0, share } = session;
  if (!session.isForCredit) return 'not-for-credit';
  if (session.isUnreadable) return 'unreadable';
  if (attempt.followsLoss && !session.hasAnswered) return 'other-attempt';
  if (session.isOver && score < 100) return attempt.hasUnsent ? undefined : 'final';
  return score > share || (session.isComplete && share < 100) ? 'earlier-mark' : undefined;
}

function tellTrouble(session: Session, delivery: Delivery): void {
  const trouble = troubleWithSending(session, delivery);
  const [other] = session.isForCredit ? session.attempt.otherLessonsUnsent : [];
  if (!trouble && other) say(words.lms.unsentIn(other));
  else tell(trouble ?? troubleWithMark(session));
}

function markOf({ attempt, score }: Session, { hasFailed, isFinished, isHeld }: Delivery): string {
  if (attempt.hasUnsent) return hasFailed || isFinished || isHeld ? words.lms.notSent : words.lms.sending;
  const percent =
    score === undefined ? '' : (score / 100).toLocaleString(document.documentElement.lang, { style: 'percent' });
  return percent && words.lms.mark(`\u2068${percent}\u2069`);
}

export function showStanding(session: Session, delivery: Delivery): void {
  showSolved((_, slot) => session.isSolved(slot));
  for (const meter of all('.meter')) {
    const solved = (meter.dataset.slots ?? '').split(' ').map(session.isSolved);
    const isWhole = meter.matches('.standing *');
    const isShort = session.isOver && session.share < 100;
    const isComplete = !session.attempt.hasUnsent && (isWhole ? session.isComplete && !isShort : solved.every(Boolean));
    const complete = isWhole && document.body.dataset.shown ? words.lms.courseComplete : words.complete;
    const count = words.solvedOf(counted(solved.filter(Boolean).length), counted(solved.length));
    meter.textContent = isComplete ? `✓ ${complete}` : count;
    if (isWhole && session.score) meter.style.setProperty('--share', `${session.score}%`);
  }
  write('.standing .sent', markOf(session, delivery));
  tellTrouble(session, delivery);
  if (!troubleWithSending(session, delivery)) write('.onward [role=status]', '');
}

/** Beside the way to the next lesson. */
export const askToWait = (): void => write('.onward [role=status]', words.lms.sendFirst);
