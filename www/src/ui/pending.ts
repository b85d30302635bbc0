// What stands in for parts that are on their way. When they do not come, it says so and keeps trying.
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { LANGUAGES, type Language } from '../i18n/languages.ts';
import { haveArrived, loadAll, type Part } from '../loading/part.ts';
import { define } from './define.ts';
import { watchLanguages } from './language.ts';
import css from './pending.css';
import { sheets } from './styles.ts';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;

export interface Wait {
  parts: readonly Part[];
  language: Language;
  /** As tall as a widget, so that the page moves less when one takes its place. */
  isTall?: boolean;
  /** Shows only a failure, where the page is of use meanwhile. */
  isQuiet?: boolean;
}

/** A connection that is back for one of them is back for all. */
const stalled = new Set<Pending>();
const retryAll = () => [...stalled].forEach((pending) => void pending.attempt());
addEventListener('online', retryAll);

class Pending extends LitElement {
  static override styles = sheets(css);

  @property({ attribute: false }) wait!: Wait;
  @property({ attribute: false }) onArrival!: () => void;
  @state() private hasFailed = false;

  #pauseMs = FIRST_PAUSE_MS;
  #timer: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasFailed) void this.attempt();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopRetrying();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('wait') || this.#isCoveredBy(changed.get('wait')?.parts ?? [])) return;
    this.hasFailed = false;
    void this.attempt();
  }

  async attempt(): Promise<void> {
    this.#stopRetrying();
    const { parts } = this.wait;
    await loadAll(parts).catch((error: { code?: string }) => {
      if (error.code !== 'not-downloaded') reportError(error);
    });
    // Other parts may have been asked for meanwhile, and those have an attempt of their own.
    if (!this.#isCoveredBy(parts)) return;
    if (haveArrived(parts)) return this.onArrival();
    this.hasFailed = true;
    if (this.isConnected) this.#retryLater();
  }

  #isCoveredBy(parts: readonly Part[]): boolean {
    return this.wait.parts.every((part) => parts.includes(part));
  }

  /** By the clock too, since a browser does not always know that its connection is back. */
  #retryLater(): void {
    this.#stopRetrying();
    stalled.add(this);
    this.#timer = setTimeout(() => void this.attempt(), this.#pauseMs);
    this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);
  }

  #stopRetrying(): void {
    clearTimeout(this.#timer);
    stalled.delete(this);
  }

  protected override render(): unknown {
    const { language, isTall, isQuiet } = this.wait;
    const { dir, starting } = LANGUAGES[language];
    if (isQuiet && !this.hasFailed) return nothing;
    const content = this.hasFailed
      ? html`<p role="alert">${starting.notDownloaded} ${starting.willRetry}</p>
          <button type="button" @click=${retryAll}>${starting.retry}</button>`
      : html`<p>${starting.loading}</p>`;
    return html`<div class="${this.hasFailed ? 'stalled' : 'starting'} ${isTall ? 'tall' : ''}" lang=${language} dir=${dir}>${content}</div>`;
  }
}
define('latency-pending', Pending);

/** Shows the wait at the start of `place`, for as long as it takes. `wait` is asked again when a language changes. */
export async function waitIn(place: ParentNode, wait: () => Wait): Promise<void> {
  if (haveArrived(wait().parts)) return;
  const pending = document.createElement('latency-pending') as Pending;
  const languages = watchLanguages(() => (pending.wait = wait()));
  await new Promise((onArrival) => place.prepend(Object.assign(pending, { wait: wait(), onArrival })));
  languages.disconnect();
  pending.remove();
}

/** For a template: `content` once the parts have arrived, which updates `host`. */
export const awaited = (host: { requestUpdate(): void }, wait: Wait, content: () => unknown): unknown =>
  haveArrived(wait.parts)
    ? content()
    : html`<latency-pending .wait=${wait} .onArrival=${() => host.requestUpdate()}></latency-pending>`;
