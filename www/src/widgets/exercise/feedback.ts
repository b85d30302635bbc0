// What an exercise says back: the reason for a miss, the hint, whether it still counts, and the solution.
import { html, nothing } from 'lit';
import type { Answer } from '../../engine/private.ts';
import { notice, problem } from '../../ui/notice.ts';
import { workingSteps } from '../../ui/working.ts';
import type { Form } from './fields.ts';
import { stepFeedback } from './steps.ts';

function reasons(form: Form): unknown {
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
  const hint = html`<b>${i18n.exerciseWords.hint}:</b> ${wording.text(wording.words.hint)}`;
  return [
    // Answers that are judged together have no marks of their own.
    marking.marks.some(Boolean) ? variant.answers.map(reason) : problem(wording.namedMistake(marking.mistake)),
    attempt.showsHint ? notice(hint) : nothing,
    steps && !attempt.usesSteps && !attempt.showsSolution
      ? html`<p class="small">${i18n.exerciseWords.steps.offer}</p>`
      : nothing,
  ];
}

function standing({ attempt, i18n }: Form): unknown {
  if (!attempt.isSpent) return nothing;
  const { spent } = i18n.exerciseWords;
  const hasChoices = attempt.variant.answers.some(({ measure }) => measure === 'choice');
  const why = hasChoices && !attempt.showsSolution ? spent.choice : spent.solution;
  return html`<p class="spent">${why} ${attempt.isSolved ? spent.nowAlone : spent.next}</p>`;
}

export const feedback = (form: Form): unknown => [reasons(form), standing(form)];

export function solution({ attempt: { variant }, wording, i18n }: Form): unknown {
  const key = (answer: Answer) =>
    html`<p>${wording.label(answer)} <b class="good">${wording.rightAnswer(answer)}</b></p>`;
  return [
    wording.paragraphs(wording.words.solution),
    variant.working ? workingSteps(variant.working, i18n) : nothing,
    variant.answers.map(key),
  ];
}
