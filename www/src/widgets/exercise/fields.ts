// Where an answer is given: a typed field or a choice, on screen or on paper.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { fieldOf } from '../../engine/exercise.ts';
import type { Answer } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { numberField } from '../../ui/number-field.ts';
import type { Attempt } from './attempt.ts';
import type { Wording } from './wording.ts';

/** Options longer than this get a line each. */
const SHORT_OPTION = 20;

/** What the parts of an exercise are drawn from. */
export interface Form {
  attempt: Attempt;
  wording: Wording;
  i18n: Locale;
  isOnPaper: boolean;
  /** One kind of help shows at a time. */
  isCompact: boolean;
  onReplies: (texts: Record<string, string>) => void;
  check: () => void;
}

export function answerField(answer: Answer, { attempt, wording, i18n, isOnPaper, onReplies, check }: Form): unknown {
  const { name, options } = answer;
  const [label, text = ''] = [wording.label(answer), attempt.replies[name]];
  const isLocked = attempt.tries.areGone;
  const onInput = (typed: string) => onReplies({ [name]: typed });
  if (!options.length) {
    if (isOnPaper) return html`<p class="row">${label}<span class="blank"></span></p>`;
    return numberField({ name, label, text, field: fieldOf(answer), isLocked, onInput, onEnter: check }, i18n);
  }
  const option = (id: string) =>
    html`<label>${
      isOnPaper
        ? html`<span>&#9675;</span>`
        : html`<input type="radio" name=${name} value=${id} .checked=${live(text === id)} ?disabled=${isLocked}
          @change=${() => onInput(id)} @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && check()} />`
    }<span>${wording.option(id)}</span></label>`;
  const isLong = options.some((id) => wording.option(id).length > SHORT_OPTION);
  return html`<fieldset class=${isLong ? 'long' : ''}><legend>${label}</legend>${options.map(option)}</fieldset>`;
}
