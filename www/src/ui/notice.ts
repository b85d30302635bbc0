import { html, nothing, type TemplateResult } from 'lit';
import type { ErrorCode, LatencyError } from '../engine/errors.ts';
import { INPUT_WORDS } from '../i18n/catalogues.ts';
import type { Locale } from '../i18n/locale.ts';
import { isolated } from '../i18n/text.ts';

export interface Action {
  label: string;
  run: (click: Event) => void;
}

export const button = ({ label, run }: Action): TemplateResult =>
  html`<button type="button" @click=${run}>${label}</button>`;

const box = (kind: string, message: unknown, actions: Action[]) =>
  html`<div class="notice ${kind}" part="notice">
    <p>${message}</p>${actions.length ? html`<div class="row">${actions.map(button)}</div>` : nothing}
  </div>`;

export const notice = (message: unknown, ...actions: Action[]): TemplateResult => box('', message, actions);

export const problem = (message: unknown, ...actions: Action[]): TemplateResult => box('problem', message, actions);

export const quoted = (text: string, { words }: Locale): string => words.common.quote(isolated(text));

type Sentences = Partial<Record<ErrorCode, (text: string) => string>>;

/** A refusal as a sentence, after its line if it has one. Without `INPUT_WORDS`, some get only a general one. */
export function refusalText({ code, line, text }: Pick<LatencyError, 'code' | 'line' | 'text'>, i18n: Locale): string {
  const { refusals, atLine } = i18n.words.reading;
  const inputs = INPUT_WORDS[i18n.language].hasArrived ? i18n.inputWords : undefined;
  const sentences: Sentences = { ...refusals, ...inputs?.refusals };
  const named = code === 'unknown-summary' && text ? inputs?.unknownSummaryOf(isolated(text)) : undefined;
  const sentence = named ?? (sentences[code] ?? refusals['bad-input'])(quoted(text ?? '', i18n));
  return line ? atLine(i18n.number(line), sentence) : sentence;
}
