// Opening a saved activity, in the first step, and saving one, in the last.
import { html, nothing } from 'lit';
import { isolated } from '../../i18n/text.ts';
import { download } from '../../ui/download.ts';
import { all, counted } from '../page.ts';
import { activityFile, LARGEST_FILE_MB, readActivityFile } from './activity-file.ts';
import type { Activity } from './activity.ts';
import { downloadButton } from './download-button.ts';
import { fileName } from './file-name.ts';
import { words } from './page.ts';
import type { State } from './state.ts';

async function open(picker: HTMLInputElement, state: State): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  const opened = await readActivityFile(file);
  // Or the same file could not be chosen twice.
  picker.value = '';
  const name = isolated(file.name);
  if (typeof opened !== 'string') return state.replaceActivity(() => opened, words.saved.opened(name));
  state.refusal = `${words.saved.notOpened(name)} ${words.saved.refusals(counted(LARGEST_FILE_MB))[opened]}`;
  state.redraw();
}

export const openButton = (state: State): unknown =>
  html`<button type="button" name="open" @click=${() => all('[name=activity-file]')[0]?.click()}>${words.saved.open}</button>
    <input type="file" name="activity-file" hidden @change=${({ target }: Event) => open(target as HTMLInputElement, state)} />`;

export const openRefusal = ({ refusal }: State): unknown =>
  refusal ? html`<p class="problem" role="alert">${refusal}</p>` : nothing;

function save(activity: Activity): Promise<void> {
  download(`${fileName(activity)}.latency-lab.json`, activityFile(activity));
  return Promise.resolve();
}

/** Offered for an activity that still has a problem too, so that no work waits on it. */
export const saveRoute = (state: State): unknown =>
  html`<div class="route">
    <h3>${words.saved.title}</h3><p>${words.saved.about}</p>
    ${downloadButton({ name: 'save', label: words.saved.button, save }, state)}
  </div>`;
