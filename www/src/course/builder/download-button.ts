// A button that makes a file of the activity, and says how that went.
import { html } from 'lit';
import { LANGUAGES } from '../../i18n/languages.ts';
import type { Activity } from './activity.ts';
import { language, words } from './page.ts';
import type { State } from './state.ts';

const NEWS_MS = 6000;

/** By the button's name. */
const news = new Map<string, { text: string; forget: number }>();
const preparing = new Set<string>();

export function tell(name: string, text: string, state: State): void {
  clearTimeout(news.get(name)?.forget);
  const forget = window.setTimeout(() => (news.delete(name), state.redraw()), NEWS_MS);
  news.set(name, { text, forget });
  state.redraw();
}

export const newsOf = (name: string): unknown =>
  html`<p role="status">${preparing.has(name) ? LANGUAGES[language].starting.loading : news.get(name)?.text}</p>`;

interface Download {
  name: string;
  label: string;
  save: (activity: Activity) => Promise<void>;
  isPossible?: boolean;
}

export function downloadButton({ name, label, save, isPossible = true }: Download, state: State): unknown {
  const run = async () => {
    if (preparing.has(name)) return;
    preparing.add(name);
    state.redraw();
    const text = await save(structuredClone(state.activity)).then(
      () => words.downloaded,
      () => words.notDownloaded,
    );
    preparing.delete(name);
    tell(name, text, state);
  };
  return html`<button type="button" class="primary" name=${name} ?disabled=${!isPossible || state.readings.isPending}
    @click=${run}>${label}</button>${newsOf(name)}`;
}
