// The text box, and everything there is to say about how its input was read.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { sourceOf } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { valueOf } from '../controls.ts';
import { replaced } from '../keeping/replacing.ts';
import { noteEdit, staleStep } from './browser-undo.ts';
import { readingNotices } from './choices.ts';
import { columnPreview } from './columns.ts';
import type { InputController } from './controller.ts';
import { pastedFile } from './entry.ts';
import { dropZone, filePicker, fileStatus } from './files.ts';
import { readingLine } from './reading.ts';
import { refusal } from './refusal.ts';
import { engineWait } from './waits.ts';

/** A text box freezes the page on more, so a longer paste is read as a file. */
export const LONGEST_PASTE = 200_000;

export interface Panel {
  /** Unique in the widget. */
  id?: string;
  label?: string;
  /** Shown beside the label. */
  tools?: unknown;
  /** Shown while files are dragged over it. */
  dropHint?: string;
  /** Without it, a file can still be dropped or pasted. */
  hasPicker?: boolean;
}

export function textBox(
  input: InputController,
  { words }: Locale,
  { id = 'values', label = words.reading.label }: Panel = {},
): TemplateResult {
  const edit = (event: Event) => {
    noteEdit(event);
    input.type(valueOf(event));
  };
  const beforeInput = (event: InputEvent) => {
    const way = staleStep(event);
    if (way) {
      event.preventDefault();
      return input.history.go(way);
    }
    const extent = input.file || event.inputType.startsWith('history') ? undefined : replaced(event);
    if (extent === 'all') input.startOver();
    else if (extent) input.step();
  };
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text') ?? '';
    const copied = text ? [] : [...(event.clipboardData?.files ?? [])];
    const files = text.length > LONGEST_PASTE ? [pastedFile(text, words.files.pastedText)] : copied;
    if (files.length === 0) return;
    event.preventDefault();
    input.open(files);
  };
  return html`<textarea id=${id} part="input" dir="ltr" rows="2" spellcheck="false" autocapitalize="off" autocomplete="off"
    aria-label=${label} aria-describedby="${id}-reading" aria-invalid=${input.error && !input.error.file ? 'true' : 'false'}
    placeholder=${words.files.placeholder} ?readonly=${input.isLocked} .value=${live(input.file ? '' : input.text)}
    @beforeinput=${beforeInput} @paste=${paste} @input=${edit}></textarea>`;
}

/** Everything for giving one input: type, paste, pick or drop. Its styles are in input.css. */
export function inputPanel(input: InputController, i18n: Locale, panel: Panel = {}): TemplateResult {
  const { id = 'values', label = i18n.words.reading.label, tools, dropHint, hasPicker = true } = panel;
  // The buttons about a file work through the picker.
  const picker = hasPicker || (input.file ?? input.absent) ? filePicker(input, i18n) : nothing;
  const run = input.error || input.isWaiting ? undefined : input.run;
  const source = run && (input.several?.source ?? sourceOf(run));
  return dropZone(
    input,
    i18n,
    html`<div class="stack input">
      <div class="row"><label for=${id}>${label}</label>${input.isLocked ? nothing : [tools, picker]}</div>
      ${textBox(input, i18n, panel)}${fileStatus(input, i18n, id)}${engineWait(input, i18n)}
      <div class="under-box">
        <p id="${id}-reading" class="small reading">${run && source ? readingLine(input, source, run.report({ percentiles: [] }), i18n) : nothing}</p>
        ${input.isLocked ? nothing : input.history.buttons(i18n.words.keeping)}
      </div>
      <div role="alert">${refusal(input, i18n)}</div>
      ${columnPreview(input, i18n)}
      ${source ? readingNotices(input, source, i18n) : nothing}
    </div>`,
    dropHint,
  );
}
