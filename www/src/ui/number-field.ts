import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { attempt, type LatencyError } from '../engine/errors.ts';
import type { Field } from '../engine/private.ts';
import type { Locale } from '../i18n/locale.ts';
import { valueOf } from './controls.ts';
import { refusalText } from './notice.ts';

interface NumberField {
  name: string;
  label: string;
  text: string;
  /** How the text is read. Null where there is no doubt to show, as in a text that we wrote. */
  field: Field | null;
  error?: LatencyError;
  isLocked?: boolean;
  onInput: (text: string) => void;
  onEnter?: () => void;
  after?: unknown;
}

/** How a text such as 2.000 was read, if it can be read in two ways. */
export function doubtText(field: Field, text: string, i18n: Locale): string | undefined {
  const { readAsNumber, roles } = i18n.words.reading;
  const { value, doubt } = attempt(() => i18n.readField(field, text)).value ?? {};
  if (!doubt || value === undefined) return undefined;
  return readAsNumber(i18n.typed(value) + (field === 'duration' ? `\u00a0${i18n.words.common.ms}` : ''), roles[doubt]);
}

/** A text field, since `type=number` refuses decimal commas, Arabic digits and units. */
export function numberField(
  { name, label, text, field, error, isLocked, onInput, onEnter, after }: NumberField,
  i18n: Locale,
): TemplateResult {
  const remark = error
    ? refusalText({ ...error, line: undefined }, i18n)
    : field && text && doubtText(field, text, i18n);
  const remarkId = `${name}-${error ? 'error' : 'doubt'}`;
  return html`<div class="row">
      <label class="field"><span>${label}</span>
        <input name=${name} dir="ltr" inputmode="decimal" autocomplete="off" ?readonly=${isLocked} .value=${live(text)}
          aria-invalid=${error ? 'true' : 'false'} aria-describedby=${remark ? remarkId : nothing}
          @input=${(event: Event) => onInput(valueOf(event))}
          @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && onEnter?.()} />
      </label>${after}
    </div>
    ${remark ? html`<p id=${remarkId} class="small ${error ? 'warning' : ''}">${remark}</p>` : nothing}`;
}
