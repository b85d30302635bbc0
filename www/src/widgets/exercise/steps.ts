// The optional steps to a percentile, each with its own mark.
import { html, nothing } from 'lit';
import type { Step, GuidedSteps } from '../../engine/private.ts';
import { notice, problem } from '../../ui/notice.ts';
import { numberField } from '../../ui/number-field.ts';
import type { Form } from './fields.ts';

const isSlip = ({ mark }: Step) => mark && mark !== 'right' && mark !== 'follows';

function told({ name, mark }: Step, { wording, i18n }: Form): string {
  const { marks, slips } = i18n.exerciseWords.steps;
  const own: Partial<Record<string, string>> = slips[name];
  const general: Partial<Record<string, string>> = marks;
  return mark ? wording.text(own[mark] ?? general[mark] ?? own.wrong) : '';
}

/** The answer's own field stands after these, so that it stays in place when they appear. */
export function stepFields({ steps, method }: GuidedSteps, form: Form): unknown {
  const { attempt, wording, i18n, onReplies, check } = form;
  const words = i18n.exerciseWords.steps;
  const tasks = {
    ...words.tasks,
    position: words.position[method],
    value: method === 'nearest-rank' ? words.tasks.valueAtRank : words.tasks.value,
  };
  const labels: Partial<Record<string, string>> = words.labels;
  const field = ([name, reading]: Step['fields'][number]) => {
    const onInput = (text: string) => onReplies({ [name]: text });
    const [label, text] = [labels[name], attempt.replies[name] ?? ''];
    const isLocked = attempt.tries.areGone;
    return label
      ? numberField({ name, label, text, field: reading, isLocked, onInput, onEnter: check }, i18n)
      : nothing;
  };
  const item = (step: Step, place: number) => {
    const isShown = attempt.usesSteps && step.mark && step.fields.every(([name]) => attempt.isMarked(name));
    const look = step.mark === 'right' ? 'good' : step.mark === 'follows' ? 'follows' : 'warning';
    // In the compact layout the feedback is out of sight, so the first slip is told here.
    const slip = form.isCompact && step === steps.find(isSlip) ? told(step, form) : words.marks.slip;
    const brief = look === 'warning' ? `✗ ${slip}` : `${look === 'good' ? '✓' : '↳'} ${told(step, form)}`;
    return html`<li data-step=${step.name} data-mark=${isShown ? step.mark : nothing}><div class="stack">
      <p><b>${i18n.number(place + 1)}.</b> ${wording.text(tasks[step.name])}</p>
      ${step.fields.map(field)}
      ${isShown ? html`<p class="mark ${look}">${brief}</p>` : nothing}
    </div></li>`;
  };
  return html`<div class="guide stack" data-section="steps" role="group" aria-label=${words.title}>
    <p><b>${words.title}</b> <span class="small">${words.optional}</span></p>
    <ol>${steps.map(item)}</ol>
  </div>`;
}

/** The reason for each step that went wrong, or else what to do next. */
export function stepFeedback({ steps, slip }: GuidedSteps, form: Form): unknown {
  const words = form.i18n.exerciseWords.steps;
  if (!slip) return notice(words.soFar);
  const slips = steps.filter(isSlip);
  const carried = slips.length === 1 && steps.some(({ mark }) => mark === 'follows') ? notice(words.carried) : nothing;
  return [slips.map((step) => problem([html`<b>${words.names[step.name]}</b><br />`, told(step, form)])), carried];
}
