// Two ways back to a set: the list of those printed here, and its code.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ltr } from '../../i18n/text.ts';
import { textField } from '../builder/controls.ts';
import { all, counted } from '../page.ts';
import { CODE_LENGTH, grouped } from './code.ts';
import type { CodeFault, Desk } from './desk.ts';
import type { PaperSet, Printed } from './kept-sets.ts';
import { subjectOf } from './subjects.ts';
import { markOf } from './versions.ts';
import { language, SET_WORDS, titleOf } from './words.ts';

export const printedOn = ({ at }: Printed): string =>
  SET_WORDS[language].value.printedOn(
    new Date(at).toLocaleDateString(document.documentElement.lang, { dateStyle: 'long' }),
  );

/** The field is not kept with the tab: a code that opens is remembered as a set. */
const field: { text: string; fault?: CodeFault; opened?: string } = { text: '' };

function codeForm(desk: Desk, redraw: () => void): unknown {
  const words = SET_WORDS[language].value;
  const open = (event: Event) => {
    event.preventDefault();
    field.fault = desk.open(field.text);
    if (!field.fault) [field.text, field.opened] = ['', desk.view.set.code];
    redraw();
  };
  const onInput = (text: string) => {
    [field.text, field.fault, field.opened] = [text, undefined, undefined];
    redraw();
  };
  const problem = field.fault && words.faults(counted(CODE_LENGTH))[field.fault];
  const remark = field.opened === desk.view.set.code ? words.opened(markOf(field.opened)) : undefined;
  return html`<form @submit=${open} spellcheck="false" aria-live="polite">
    ${textField({ name: 'code', label: words.typeCode, text: field.text, problem, remark, onInput, isCode: true, maxLength: 200 })}
    <button type="submit" name="open-code">${words.open}</button>
  </form>`;
}

function row(set: PaperSet, printed: Printed, desk: Desk): unknown {
  const words = SET_WORDS[language].value;
  const [subject, name] = [subjectOf(set), words.set(markOf(set.code))];
  const forget = () => {
    if (!confirm(words.confirmForget(name, ltr(grouped(set.code))))) return;
    desk.forget(set.code);
    all('.printed-sets summary')[0]?.focus();
  };
  return html`<li aria-current=${set.code === desk.view.set.code}>
    <p><b>${name}</b> &middot; <bdi>${subject ? titleOf(subject) : nothing}</bdi><br />
      <span class="remark">${printedOn(printed)}</span> <code dir="ltr">${grouped(set.code)}</code></p>
    <button type="button" name="open-set" aria-label="${words.open}: ${name}" ?disabled=${!subject}
      @click=${() => desk.change({ set: { ...set, versions: printed.versions } })}>${words.open}</button>
    <button type="button" name="forget" aria-label="${words.forget}: ${name}" @click=${forget}>${words.forget}</button>
  </li>`;
}

export function setList(desk: Desk, redraw: () => void): unknown {
  const words = SET_WORDS[language].value;
  const sets = desk.sets.all.flatMap(({ set, printed }) => (printed ? { set, printed } : []));
  const rows = repeat(
    sets,
    ({ set }) => set.code,
    ({ set, printed }) => row(set, printed, desk),
  );
  return html`<details class="printed-sets">
    <summary>${words.printedSets}${sets.length ? ` (${counted(sets.length)})` : nothing}</summary>
    ${sets.length ? html`<p class="remark">${words.whereKept}</p><ul>${rows}</ul>` : nothing}
    ${codeForm(desk, redraw)}
  </details>`;
}
