import type { ReactiveController, ReactiveElement } from 'lit';
import { engineState } from '../../engine/wasm.ts';
import type { Keepable } from './keepable.ts';
import { watchStorage } from './stored.ts';
import { TabWork, widgetWorkName } from './tab-work.ts';

type Host = ReactiveElement & { keep?: string | null };

/** They change how a widget looks, and not what it is about. */
const LOOKS = ['keep', 'locale', 'theme'];

function settingsOf(host: Host): string[] {
  return [...(host.constructor as typeof ReactiveElement).elementProperties].flatMap(([key, { attribute }]) => {
    const value = Reflect.get(host, key) as string | null | undefined;
    return attribute === false || LOOKS.includes(String(key)) || (value ?? null) === null
      ? []
      : `${String(key)}=${value}`;
  });
}

const keepers = new WeakMap<Element, Keeper>();
const connected = new Set<Keeper>();
watchStorage(() => connected.forEach((keeper) => keeper.restore()));

/** Keeps a widget's work with the tab, if its host asks. A widget inside another is kept when that one is. */
export class Keeper implements ReactiveController {
  /** Whether leaving the page now would lose something. */
  isAtRisk = false;
  #keep: Host['keep'];
  #name: string | undefined;
  #tab: TabWork | undefined;

  /** `part` tells the host from the others inside its widget. */
  constructor(
    private readonly host: Host,
    private readonly work: () => Keepable | undefined,
    private readonly part = () => host.localName,
  ) {
    host.addController(this);
    keepers.set(host, this);
  }

  hostConnected(): void {
    connected.add(this);
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  /** After a render, since that has put the host's own settings in place. */
  hostUpdated(): void {
    const root = this.host.getRootNode();
    const outer = root instanceof ShadowRoot ? keepers.get(root.host) : undefined;
    const keep = outer ? outer.#name && `${outer.#name} ${this.part()}` : this.host.keep;
    if (keep !== this.#keep && this.host.isConnected && engineState() === 'ready') this.#begin(keep, Boolean(outer));
    else this.#tab?.save();
    if (this.isAtRisk === Boolean(this.#tab?.isAtRisk)) return;
    this.isAtRisk = !this.isAtRisk;
    this.host.requestUpdate();
  }

  restore(): void {
    if (engineState() === 'ready' && this.#tab?.restore()) this.host.requestUpdate();
  }

  #begin(keep: Host['keep'], isInner: boolean): void {
    const { host } = this;
    const work = typeof keep === 'string' && this.work();
    [this.#keep, this.#name, this.#tab] = [keep, undefined, undefined];
    if (!work) return;
    const place = () => `${location.pathname} ${[...document.querySelectorAll(host.localName)].indexOf(host)}`;
    this.#name = isInner ? keep : widgetWorkName(keep || place(), host.localName, settingsOf(host));
    this.#tab = new TabWork(this.#name, work);
    this.restore();
  }
}
