// Small controls that several widgets use.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const disclosure = (id: string, title: string, content: unknown): TemplateResult =>
  html`<details class="disclosure" data-section=${id}><summary>${title}</summary><div class="stack">${content}</div></details>`;

interface WatchedDisclosure {
  id: string;
  title: string;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
  classes?: string;
  part?: string;
}

/**
 * For content that is rendered only while it is open. `open` is not bound with `live`: `toggle` comes a task after
 * the click, and a render in between would undo the click.
 */
export function watchedDisclosure(section: WatchedDisclosure, content: unknown): TemplateResult {
  const toggled = (event: Event) => section.onToggle((event.target as HTMLDetailsElement).open);
  return html`<details class="disclosure ${section.classes}" data-section=${section.id} part=${section.part ?? nothing}
    ?open=${section.isOpen} @toggle=${toggled}><summary>${section.title}</summary>${content}</details>`;
}

/** Left to right whatever its digits: Arabic digits would otherwise reorder around the signs. */
export const formula = (text: string): TemplateResult => html`<bdo class="formula" dir="ltr">${text}</bdo>`;

interface Menu<T> {
  name: string;
  label: string;
  /** Where the options speak for themselves, the label is for screen readers only. */
  labelHidden?: boolean;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  onChange: (value: T) => void;
}

export function menu<T>({ name, label, labelHidden, options, value, onChange }: Menu<T>): TemplateResult {
  const choose = (event: Event) => {
    const option = options[(event.target as HTMLSelectElement).selectedIndex];
    if (option) onChange(option[0]);
  };
  return html`<label class="field"><span class=${labelHidden ? 'unseen' : ''}>${label}</span>
    <select name=${name} @change=${choose}>
      ${options.map(([each, text]) => html`<option value=${String(each)} .selected=${live(each === value)}>${text}</option>`)}
    </select>
  </label>`;
}

interface Segmented<T> {
  name: string;
  legend: string;
  options: readonly { value: T; label: string; detail?: unknown }[];
  value: T;
  isLocked?: boolean;
  onChange: (value: T) => void;
}

/** Radio buttons that look like one switch. */
export function segmented<T extends string>({
  name,
  legend,
  options,
  value,
  isLocked,
  onChange,
}: Segmented<T>): TemplateResult {
  const choice = (option: (typeof options)[number]) => html`<label>
    <input type="radio" name=${name} value=${option.value} .checked=${live(option.value === value)} @change=${() => onChange(option.value)} />
    <span>${option.label}</span>${option.detail ? html`<small>${option.detail}</small>` : nothing}
  </label>`;
  return html`<fieldset class="segmented" part=${name} ?disabled=${isLocked}><legend class="small">${legend}</legend><div>${options.map(choice)}</div></fieldset>`;
}
