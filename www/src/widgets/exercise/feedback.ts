// What an exercise says back: the reason for a miss, the hint, whether it still counts, and the solution.
import { html, nothing } from 'lit';
import type { Answer } from '../../engine/private.ts';
import { MOST_MISSES } from '../../ui/missed-variants.ts';
import { notice, problem } from '../../ui/notice.ts';
import { workingSteps } from '../../ui/working.ts';
import type { Form } from './fields.ts';
import { stepFeedback } from './steps.ts';

export const hint = ({ wording, i18n }: Form): unknown =>
  notice(html`<b>${i18n.exerciseWords.hint}:</b> ${wording.text(wording.words.hint)}`);

export function reasons(form: Form): unknown {
  const { attempt, wording, i18n } = form;
  const { marking, steps, variant } = attempt;
  if (!marking) return nothing;
  if (!marking.mistake)
    return attempt.isSolved ? html`<p class="good"><b>${i18n.exerciseWords.correct}</b></p>` : nothing;
  const reason = (answer: Answer, place: number) => {
    const mark = marking.marks[place];
    if (mark && steps?.answer === answer.name && attempt.usesSteps) return stepFeedback(steps, form);
    // An attempt that does not count gives nothing away.
    if (!mark || (marking.mistake === 'unreadable' && mark !== 'unreadable')) return nothing;
    const about = variant.answers.length > 1 ? html`<b>${wording.label(answer)}</b><br />` : nothing;
    return problem([about, wording.feedback(answer, mark)]);
  };
  return [
    // Answers that are judged together have no marks of their own.
    marking.marks.some(Boolean) ? variant.answers.map(reason) : problem(wording.namedMistake(marking.mistake)),
    attempt.showsHint && attempt.tries.rules.hint !== '0' ? hint(form) : nothing,
    steps && !form.isCompact && !attempt.usesSteps && !attempt.showsSolution && !attempt.tries.areGone
      ? html`<p class="small">${i18n.exerciseWords.steps.offer}</p>`
      : nothing,
  ];
}

export function standing({ attempt, i18n }: Form): unknown {
  const { tries, showsSolution, hasChoices, isSolved } = attempt;
  const { spent, tries: words } = i18n.exerciseWords;
  if (tries.areGone) {
    const next = showsSolution ? words.studySolution : words.askTeacher;
    return html`<p class="closed" tabindex="-1"><b>${words.gone}</b> ${next}</p>`;
  }
  // Once it has been earned under an instructor's rules, nothing is at stake.
  if (!attempt.isSpent || (tries.isEarned && tries.haveAnEnd)) return nothing;
  const unexplained = (hasChoices ? spent.choiceOrMisses : spent.misses)(i18n.number(MOST_MISSES));
  const why = attempt.withholdsSolution ? unexplained : hasChoices && !showsSolution ? spent.choice : spent.solution;
  const next = isSolved ? spent.nowAlone : tries.areLimited ? spent.saveTries : spent.next;
  return html`<p class="spent">${why} ${next}</p>`;
}

/** A full dot for each try that is left. */
export function triesLeft({ attempt: { tries }, i18n }: Form): unknown {
  if (tries.rules.tries === 'unlimited') return nothing;
  const [words, all] = [i18n.exerciseWords.tries, Number(tries.rules.tries)];
  const left = Math.max(0, all - tries.used);
  const dots = Array.from({ length: all }, (_, place) => html`<i class=${place < left ? 'left' : ''}></i>`);
  return html`<p class="tries small on-screen" aria-live="polite" aria-atomic="true">${
    tries.isEarned ? words.practice : html`<span>${dots}</span>${words.left(i18n.number(left), i18n.number(all))}`
  }</p>`;
}

export function solution({ attempt: { variant }, wording, i18n }: Form): unknown {
  const key = (answer: Answer) =>
    html`<p>${wording.label(answer)} <b class="good">${wording.rightAnswer(answer)}</b></p>`;
  return [
    wording.paragraphs(wording.words.solution),
    variant.working ? workingSteps(variant.working, i18n) : nothing,
    variant.answers.map(key),
  ];
}
