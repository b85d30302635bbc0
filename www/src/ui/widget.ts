import { html, LitElement, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { attempt, type LatencyError } from '../engine/errors.ts';
import { WHOLE_ENGINE } from '../engine/start.ts';
import { engineEvents, engineState } from '../engine/wasm.ts';
import { WIDGET_WORDS, type Catalogue } from '../i18n/catalogues.ts';
import { Locale } from '../i18n/locale.ts';
import { haveArrived, type Part } from '../loading/part.ts';
import { announceAfterTyping } from './announcer.ts';
import { asText, oneOf, someOf } from './attributes.ts';
import base from './base.css';
import type { Keepable } from './keeping/keepable.ts';
import { Keeper } from './keeping/keeper.ts';
import { riskNotice } from './keeping/risk.ts';
import { inheritedLanguage, watchLanguages } from './language.ts';
import { problem, quoted, refusalText } from './notice.ts';
import { awaited, waitIn, type Wait } from './pending.ts';
import { sheets } from './styles.ts';

const LOCKS = ['data', 'method', 'target'] as const;
type Lock = (typeof LOCKS)[number];

const connected = new Set<Widget>();
const updateAll = () => connected.forEach((widget) => widget.requestUpdate());
engineEvents.addEventListener('crash', updateAll);
watchLanguages(updateAll);

const failed = (message: string, keptInput?: unknown) =>
  html`<div class="stack"><div role="alert">${problem(message)}</div>${keptInput}</div>`;

/** The base of every public element: its language, its notation, and an engine that may not start. */
export abstract class Widget extends LitElement {
  static override styles: CSSResultGroup = sheets(base);

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang'];
  }

  /** The number notation, as a BCP 47 tag. Without it, the notation follows `lang`. */
  @property({ reflect: true }) locale?: string;

  /** `light` or `dark`. Without it, the colours follow the reader's system. */
  @property({ reflect: true }) theme?: string;
  /** What the reader cannot change. */
  @property() lock?: string | readonly string[];
  /** The name under which what the reader enters is kept with the tab. Without it, nothing is stored. */
  @property() keep?: string;

  protected i18n = Locale.of('en');
  protected readonly catalogues: readonly Catalogue<unknown>[] = [WIDGET_WORDS];

  private readonly keeper = new Keeper(this, () => this.work?.());
  private locks: readonly (Lock | 'all')[] = [];
  private readonly badSettings = new Map<string, LatencyError>();

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // All of them, since any may stand inside this one.
    if (name === 'lang') updateAll();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    connected.add(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    connected.delete(this);
  }

  private get askedLocale(): Locale {
    return Locale.of(inheritedLanguage(this.outermost), this.locale);
  }

  /** The `lang` that a widget puts around its parts is that of its words, and lacks the reader's region. */
  private get outermost(): Widget {
    const root = this.getRootNode();
    return root instanceof ShadowRoot && root.host instanceof Widget ? root.host.outermost : this;
  }

  /** A widget that can start on the engine's core names that. */
  protected get engine(): Part {
    return WHOLE_ENGINE;
  }

  private get needs(): Wait {
    const { language } = this.askedLocale;
    return { parts: [this.engine, ...this.catalogues.map((words) => words[language])], language };
  }

  /** Holds back the first update until all is there, so that no change of a property is missed. */
  protected override async scheduleUpdate(): Promise<void> {
    while (!this.hasUpdated && !haveArrived(this.needs.parts))
      await waitIn(this.renderRoot, () => ({ ...this.needs, isTall: true }));
    await super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const earlier = this.i18n;
    // Until another language's words have arrived, the widget goes on working in the one that it has.
    if (haveArrived(this.needs.parts)) this.i18n = this.askedLocale;
    if (this.hasUpdated && earlier !== this.i18n) this.whileRunning(() => this.carryOver?.(earlier));
    this.setting('theme', () => oneOf(['light', 'dark'], this.theme, 'bad-option'));
    const lock = this.lock === '' ? 'all' : asText(this.lock);
    this.locks = this.setting('lock', () => someOf([...LOCKS, 'all'], lock)) ?? [];
    this.whileRunning(() => this.prepare?.(changed));
  }

  protected override render(): unknown {
    const content = this.whileRunning(() => [this.settingProblems(), this.content()]);
    const state = engineState();
    const failure = state instanceof Error && failed(refusalText(state, this.i18n), this.keptInput?.());
    const otherWords = awaited(this, { ...this.needs, isQuiet: true }, () => nothing);
    const risk = this.keeper.isAtRisk ? riskNotice(this.i18n, updateAll) : nothing;
    return html`<div class="widget" part="widget" lang=${this.i18n.language} dir=${this.i18n.dir} data-zero=${this.i18n.notation.zero}>${otherWords}${failure || content}${risk}</div>`;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    announceAfterTyping(root);
    return root;
  }

  protected isLocked(part: Lock): boolean {
    return this.locks.includes(part) || this.locks.includes('all');
  }

  protected emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** An attribute's value. A bad one is left out, and the widget says so. */
  protected setting<T>(name: string, parse: () => T): T | undefined {
    const { value, error } = attempt(parse);
    if (error) this.badSettings.set(name, error);
    else this.badSettings.delete(name);
    return value;
  }

  private settingProblems(): unknown {
    const { i18n } = this;
    return [...this.badSettings].map(([name, error]) => {
      const message = i18n.words.common.badAttribute(
        quoted(name, i18n),
        refusalText({ ...error, line: undefined }, i18n),
      );
      return html`<div role="alert" class="bad-setting">${problem(message)}</div>`;
    });
  }

  private whileRunning<T>(body: () => T): T | undefined {
    try {
      return engineState() === 'ready' ? body() : undefined;
    } catch (error) {
      if (engineState() === 'ready') throw error;
      return undefined;
    }
  }

  /** All that the reader can enter or set. */
  protected work?(): Keepable;

  /** Keeps the value of what was typed in the notation `from`, now that `i18n` has changed. */
  protected carryOver?(from: Locale): void;

  /** Derives state before each render. The engine is running. */
  protected prepare?(changed: PropertyValues): void;

  protected abstract content(): unknown;

  /** What the user typed, to show beside the message of a crash. */
  protected keptInput?(): unknown;
}
