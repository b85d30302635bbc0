// The compact layout's help: feedback, steps and solution take turns in one place, so that a fixed frame can hold them.
import { html, nothing } from 'lit';
import { segmented } from '../../ui/controls.ts';
import type { Attempt } from './attempt.ts';
import { drawing, type Board } from './drawn/index.ts';
import { reasons, solution, standing } from './feedback.ts';
import type { Form } from './fields.ts';
import { stepFields } from './steps.ts';

export type Pane = 'feedback' | 'steps' | 'solution';

export const panesOf = (attempt: Attempt): Pane[] => [
  ...(attempt.marking ? (['feedback'] as const) : []),
  ...(attempt.steps ? (['steps'] as const) : []),
  ...(attempt.showsSolution || attempt.offersSolution ? (['solution'] as const) : []),
];

/** A solution that has just come takes the place, and someone who is at the steps stays there. */
export function paneAfterCheck(attempt: Attempt, showedSolution: boolean, pane: Pane | undefined): Pane {
  if (attempt.showsSolution && !showedSolution) return 'solution';
  return pane === 'steps' && attempt.usesSteps && !attempt.isSolved && !attempt.tries.areGone ? 'steps' : 'feedback';
}

export function paneSwitch(panes: Pane[], value: Pane, onChange: (pane: Pane) => void, form: Form): unknown {
  const words = form.i18n.exerciseWords;
  const mistake = form.attempt.marking?.mistake;
  const feedback = `${mistake && mistake !== 'unreadable' ? '✗\u00a0' : ''}${words.panes.feedback}`;
  const labels = { feedback, steps: words.steps.title, solution: words.solution };
  const options = panes.map((pane) => ({ value: pane, label: labels[pane] }));
  return segmented({ name: 'pane', legend: words.panes.title, options, value, onChange });
}

/** With a button of its own, since the other may be a screen away. */
export function stepsPane(form: Form, steps = form.attempt.steps): unknown {
  const { attempt, i18n, check } = form;
  const button = html`<div class="row on-screen">
    <button type="button" name="check-steps" @click=${check}>${i18n.exerciseWords.check}</button>
  </div>`;
  return steps
    ? html`<div class="stack">${stepFields(steps, form)}${attempt.tries.areGone ? nothing : button}</div>`
    : nothing;
}

export const solutionPane = (form: Form, board: Board): unknown =>
  html`<div class="stack" data-section="solution">
    ${drawing({ ...board, onReplies: undefined, showsSolution: true })}${solution(form)}
  </div>`;

/** A screen reader is told the reasons whichever pane shows. */
export function panes(form: Form, board: Board, chosen: Pane | undefined, choose: (pane: Pane) => void): unknown {
  const all = panesOf(form.attempt);
  const pane = all.find((each) => each === chosen) ?? (form.attempt.showsSolution ? 'solution' : all[0]);
  const told = html`<div class="stack ${pane === 'feedback' ? '' : 'unseen'}">${reasons(form)}</div>`;
  return html`${pane && all.length > 1 ? paneSwitch(all, pane, choose, form) : nothing}
    <div role="status" part="feedback" class="stack ${pane === 'steps' ? 'unseen' : ''}">${form.attempt.marking ? told : nothing}${standing(form)}</div>
    ${pane === 'steps' ? stepsPane(form) : pane === 'solution' ? solutionPane(form, board) : nothing}`;
}
