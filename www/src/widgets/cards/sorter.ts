// A row of cards to put in order: drag one, tap it and then its new place, or move it with the arrow keys.
import { html, type ReactiveElement, type TemplateResult } from 'lit';
import type { Locale } from '../../i18n/locale.ts';
import type { Game } from './game.ts';
import { CARDS_WORDS } from './words.ts';

/** A finger that only taps moves less than this many px. */
const SLACK = 6;
const KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** The buttons stay in their places and the values move, since moving an element would take its focus and its pointer. */
export class Sorter {
  /** The place of the card that was tapped, and waits for a second tap. */
  #held?: number;
  #drag?: { pointer: number; startX: number; place: number; shift?: number };
  #wasDragged = false;
  #moved?: number;

  constructor(
    private readonly host: ReactiveElement,
    private readonly game: Game,
  ) {}

  reset(): void {
    this.#held = this.#moved = undefined;
  }

  #move(from: number, to: number, row: Element | null): number {
    const cards = [...this.game.moves];
    const place = Math.max(0, Math.min(cards.length - 1, to));
    cards.splice(place, 0, ...cards.splice(from, 1));
    [this.#held, this.#moved] = [undefined, place];
    if (place !== from) this.game.move(cards);
    (row?.children[place] as HTMLElement | undefined)?.focus({ preventScroll: true });
    this.host.requestUpdate();
    return place;
  }

  #tap(place: number, { detail, currentTarget }: MouseEvent): void {
    // The click that ends a drag is no tap. One from the keyboard has no `detail`.
    if (this.#wasDragged && detail) return;
    if (this.#held === undefined) this.#held = place;
    else this.#move(this.#held, place, (currentTarget as Element).parentElement);
    this.host.requestUpdate();
  }

  #press(place: number, event: KeyboardEvent): void {
    const steps = KEYS[event.key];
    if (!steps || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#move(place, place + steps, (event.currentTarget as Element).parentElement);
  }

  #grab(place: number, { button, pointerId, clientX, currentTarget }: PointerEvent): void {
    if (button) return;
    (currentTarget as Element).setPointerCapture(pointerId);
    [this.#drag, this.#wasDragged] = [{ pointer: pointerId, startX: clientX, place }, false];
  }

  readonly #follow = ({ pointerId, clientX, currentTarget }: PointerEvent): void => {
    const [drag, row] = [this.#drag, currentTarget as Element];
    if (drag?.pointer !== pointerId) return;
    this.#wasDragged ||= Math.abs(clientX - drag.startX) >= SLACK;
    if (!this.#wasDragged) return;
    const { left, width } = row.getBoundingClientRect();
    const pitch = width / row.children.length;
    const centre = Math.max(0, Math.min(width - pitch, clientX - left - pitch / 2));
    drag.place = this.#move(drag.place, Math.round(centre / pitch), row);
    drag.shift = centre - drag.place * pitch;
  };

  readonly #drop = (): void => {
    this.#drag = undefined;
    this.host.requestUpdate();
  };

  render(i18n: Locale): TemplateResult {
    const words = CARDS_WORDS[i18n.language].value;
    const cards = this.game.moves;
    const named = (place: number) => words.cardAt(i18n.number(cards[place] ?? 0), i18n.number(place + 1));
    const card = (ms: number, place: number) => {
      const shift = this.#drag?.place === place ? this.#drag.shift : undefined;
      return html`<button type="button" class="card ${shift === undefined ? '' : 'dragged'}" .style=${`--shift:${shift ?? 0}px`}
        aria-label=${named(place)} aria-pressed=${this.#held === place}
        @click=${(event: MouseEvent) => this.#tap(place, event)}
        @keydown=${(event: KeyboardEvent) => this.#press(place, event)}
        @pointerdown=${(event: PointerEvent) => this.#grab(place, event)}>${i18n.number(ms)}</button>`;
    };
    return html`<div class="cards sorting" dir="ltr" role="group" aria-label=${words.row}
        @pointermove=${this.#follow} @lostpointercapture=${this.#drop}>${cards.map(card)}</div>
      <span class="unseen" aria-live="polite">${this.#moved === undefined ? '' : named(this.#moved)}</span>`;
  }
}
