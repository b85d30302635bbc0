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

export function tell(trouble?: Trouble): void {
  write('.standing [role=status]', trouble ? words.lms.troubles[trouble] : '');
  for (const status of all('.standing [role=status]')) status.classList.toggle('remark', trouble === 'earlier-mark');
  for (const retry of all('[name=resend]')) retry.hidden = trouble !== 'not-saved' && trouble !== 'not-kept';
}

function troubleOf(session: Session, { hasFailed, isFinished }: Delivery): Trouble | undefined {
  const { attempt, score = 0, share } = session;
  if (!session.isForCredit) return 'not-for-credit';
  if (isFinished && attempt.hasUnsent) return 'ended';
  if (hasFailed) return attempt.isKept ? 'not-saved' : 'not-kept';
  if (session.isUnreadable) return 'unreadable';
  if (attempt.followsLoss && !session.hasAnswered) return 'other-attempt';
  return score > share || (session.isComplete && share < 100) ? 'earlier-mark' : undefined;
}

function markOf({ attempt, score }: Session, { hasFailed, isFinished }: Delivery): string {
  if (attempt.hasUnsent) return hasFailed || isFinished ? words.lms.notSent : words.lms.sending;
  const percent =
    score === undefined ? '' : (score / 100).toLocaleString(document.documentElement.lang, { style: 'percent' });
  return percent && words.lms.mark(`\u2068${percent}\u2069`);
}

export function showStanding(session: Session, delivery: Delivery): void {
  showSolved((_, slot) => session.isSolved(slot));
  for (const meter of all('.meter')) {
    const solved = (meter.dataset.slots ?? '').split(' ').map(session.isSolved);
    const isWhole = meter.matches('.standing *');
    const isComplete = !session.attempt.hasUnsent && (isWhole ? session.isComplete : solved.every(Boolean));
    const complete = isWhole && document.body.dataset.shown ? words.lms.courseComplete : words.complete;
    const count = words.solvedOf(counted(solved.filter(Boolean).length), counted(solved.length));
    meter.textContent = isComplete ? `✓ ${complete}` : count;
    if (isWhole && session.score) meter.style.setProperty('--share', `${session.score}%`);
  }
  write('.standing .sent', markOf(session, delivery));
  tell(troubleOf(session, delivery));
  if (!delivery.hasFailed) write('.onward [role=status]', '');
}

/** Beside the way to the next lesson. */
export const askToWait = (): void => write('.onward [role=status]', words.lms.sendFirst);
