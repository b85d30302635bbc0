// Where files are given, and what is said about them as a whole.
import { html, nothing } from 'lit';
import { engineState } from '../../engine/wasm.ts';
import { MOST_FILES } from './limits.ts';
import { counted, outOf, words } from './page.ts';
import { droppedSources, sourceOf } from './sources.ts';
import type { State } from './state.ts';

/** Anywhere on the page. */
export function takeDrops(state: State): void {
  const onDrag = ({ type, dataTransfer }: DragEvent) => {
    if (!dataTransfer?.types.includes('Files')) return;
    document.body.classList.toggle('dragged-over', type === 'dragover');
    if (type === 'drop') state.add(droppedSources(dataTransfer));
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag);
}

function picker(name: 'files' | 'folder', state: State): unknown {
  const pick = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    state.add([...(input.files ?? [])].map((file) => sourceOf(file)));
    // So that picking the same file again reads it again.
    input.value = '';
  };
  return html`<label class="picker ${name === 'files' ? 'primary' : ''}">${words.intake[name]}<input type="file"
    name=${name} multiple ?webkitdirectory=${name === 'folder'} @change=${pick} /></label>`;
}

function status({ progress, files, roll }: State): string {
  if (progress) return words.intake.reading;
  return files.length > 0 ? words.intake.counted(outOf(roll.learners.length, files.length)) : '';
}

function troubles(state: State): unknown {
  const { intake } = words;
  const texts = [
    engineState() !== 'ready' && intake.noEngine,
    state.wereTooMany && intake.tooMany(counted(MOST_FILES)),
    state.lost > 0 && engineState() === 'ready' && intake.lost(counted(state.lost)),
    state.isAtRisk && intake.notKept,
  ];
  return texts.map((text) => (text ? html`<p class="notice">${text}</p>` : nothing));
}

export function intake(state: State): unknown {
  const { files, progress, history } = state;
  const clear = html`<button type="button" name="clear" @click=${() => state.remove(files)}>${words.intake.clear}</button>`;
  return html`<div class="intake on-screen ${files.length === 0 ? 'empty' : ''}">
      <svg viewBox="0 0 48 48" aria-hidden="true"><path d="M6 28v12h36V28M6 28h10l3 5h10l3-5h10" /><path d="M24 6v18M17 17l7 7 7-7" /></svg>
      <p><b>${files.length === 0 ? words.intake.drop : words.intake.dropMore}</b> <span>${words.intake.what}</span></p>
      <div class="row">${picker('files', state)}${picker('folder', state)}</div>
    </div>
    <div class="row tally" tabindex="-1">
      <p role="status">${status(state)}</p>
      ${progress ? html`<progress aria-label=${words.intake.reading} max=${progress.all} value=${progress.done}></progress>` : nothing}
      <span class="row on-screen">${history.buttons(words)}${files.length + state.lost > 0 ? clear : nothing}</span>
    </div>
    <div role="alert">${troubles(state)}</div>`;
}
