// Picking or dropping a file, and what shows while it is read.
import { html, nothing, type TemplateResult } from 'lit';
import type { Locale } from '../../i18n/locale.ts';
import { isolated, undirected } from '../../i18n/text.ts';
import { button } from '../notice.ts';
import type { InputController } from './controller.ts';

export function filePicker(input: InputController, { words }: Locale): TemplateResult {
  const pick = (event: Event) => {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) input.open(file);
    // So that picking the same file again reads it again.
    picker.value = '';
  };
  return html`<label class="picker">${words.files.open}<input type="file" title=${words.files.formats} @change=${pick} /></label>`;
}

/** Lets files be dropped anywhere on `content`. */
export function dropZone(input: InputController, { words }: Locale, content: unknown): TemplateResult {
  const handle = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // A zone inside another keeps the drop to itself.
    event.stopPropagation();
    const zone = event.currentTarget as HTMLElement;
    zone.parentElement?.closest('.drop-zone')?.classList.remove('over');
    zone.classList.toggle('over', event.type === 'dragover' && !input.isLocked);
    const file = event.type === 'drop' && event.dataTransfer.files[0];
    if (file) input.open(file);
  };
  return html`<div class="drop-zone" data-hint=${words.files.dropHere} @dragover=${handle} @dragleave=${handle} @drop=${handle}>${content}</div>`;
}

export function fileStatus(input: InputController, { words: { files } }: Locale): unknown {
  const { loading, file } = input;
  if (loading) {
    const label = files.reading(isolated(loading.file.name));
    return html`<div class="file">
      <span>${label}<progress aria-label=${label} value=${loading.share}></progress></span>
      ${button({ label: files.cancel, run: () => input.cancel() })}
    </div>`;
  }
  if (!file) return nothing;
  return html`<div class="file"><b><bdi>${undirected(file.name)}</bdi></b>${button({ label: files.close, run: () => input.closeFile() })}</div>`;
}
