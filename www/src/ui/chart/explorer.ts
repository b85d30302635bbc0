// Pointing at, focusing and dragging the parts of a drawn chart.
import { durationAfter, durationAt, type Drawing, type Ruler, type Spot } from '../../engine/charts.ts';

/** How near a pointer must be to a spot, and how far it must go before a press becomes a drag. */
const REACH = 22;
const SLOP = 5;
const PRESSES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10 };
export const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

interface Chart {
  drawing: Drawing | null | undefined;
  /** The width that the drawing's coordinates span. */
  width: number;
  onMove: ((index: number, ms: number) => void) | undefined;
  requestUpdate(): void;
  redraw(): void;
}

interface Press {
  pointer: number;
  index: number;
  x: number;
  y: number;
  /** From the pointer to the dot's centre, so that the dot does not jump when grabbed. */
  offset: number;
  isDragging: boolean;
}

const distance = ({ rect }: Spot, x: number, y: number) =>
  Math.hypot(Math.max(rect.left - x, 0, x - rect.right), Math.max(rect.top - y, 0, y - rect.bottom));

/** Where a pointer is in a drawing whose coordinates span `width`. */
export function placeOn(canvas: Element, width: number, event: PointerEvent): [x: number, y: number] {
  const box = canvas.getBoundingClientRect();
  const scale = width / box.width;
  return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
}

/** A finger that goes up or down is scrolling, and the browser is about to take it over. */
export const isDrag = ({ pointerType }: PointerEvent, across: number, down: number): boolean =>
  Math.abs(across) > (pointerType === 'mouse' ? SLOP / 2 : Math.max(SLOP, Math.abs(down)));

/** Listens on the canvas. */
export class Explorer {
  /** The axis as it was when a move began. It is kept until the move ends, so that the dot stays under the pointer. */
  held: Ruler | undefined;
  /** A dot is remembered by its place in the input, which a move does not change. */
  #chosen: { index: number } | { place: number } | undefined;
  #press: Press | undefined;
  /** The last value asked for. The drawing may lag behind it. */
  #asked: number | undefined;
  /** The next data are those of a move, which may come after the pointer has let go. */
  #awaitsMove = false;

  constructor(private readonly chart: Chart) {}

  get spot(): Spot | undefined {
    const chosen = this.#chosen;
    const spots = this.chart.drawing?.spots ?? [];
    return chosen && ('index' in chosen ? spots.find(({ index }) => index === chosen.index) : spots[chosen.place]);
  }

  get dots(): Spot[] {
    return this.chart.onMove ? (this.chart.drawing?.spots.filter(({ index }) => index !== null) ?? []) : [];
  }

  #choose(spot: Spot | undefined): void {
    if (spot ? spot === this.spot : !this.#chosen) return;
    const place = spot && this.chart.drawing?.spots.indexOf(spot);
    this.#chosen = spot && (typeof spot.index === 'number' ? { index: spot.index } : { place: place ?? 0 });
    this.#asked = undefined;
    this.chart.requestUpdate();
  }

  #move(index: number, ms: number): void {
    if (ms === (this.#asked ?? this.spot?.value)) return;
    this.#asked = ms;
    this.#awaitsMove = true;
    this.chart.onMove?.(index, ms);
  }

  #letGo(): void {
    this.#press = undefined;
    if (this.held) this.chart.redraw();
    this.held = undefined;
  }

  #place(event: PointerEvent): [number, number] {
    return placeOn(event.currentTarget as Element, this.chart.width, event);
  }

  /** A dot that can be moved wins over a line behind it. */
  #nearest(x: number, y: number): Spot | undefined {
    const nearest = (spots: Spot[]) =>
      spots.filter((spot) => distance(spot, x, y) <= REACH).sort((a, b) => distance(a, x, y) - distance(b, x, y))[0];
    return nearest(this.dots) ?? nearest(this.chart.drawing?.spots ?? []);
  }

  readonly pointerdown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    const [x, y] = this.#place(event);
    const spot = this.#nearest(x, y);
    this.#choose(spot);
    if (typeof spot?.index !== 'number' || !this.chart.onMove) return;
    const offset = (spot.rect.left + spot.rect.right) / 2 - x;
    this.#press = { pointer: event.pointerId, index: spot.index, x, y, offset, isDragging: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly pointermove = (event: PointerEvent): void => {
    const [x, y] = this.#place(event);
    const press = this.#press;
    const { drawing } = this.chart;
    if (!press) return this.#choose(this.#nearest(x, y));
    if (press.pointer !== event.pointerId || !drawing) return;
    press.isDragging ||= isDrag(event, x - press.x, y - press.y);
    if (press.isDragging) this.#move(press.index, durationAt((this.held ??= drawing.ruler), x + press.offset));
  };

  /** A finger cannot move the tip away as a mouse can, and after a drag it would hide what the drag changed. */
  readonly pointerup = ({ pointerType }: PointerEvent): void =>
    pointerType === 'touch' && this.#press?.isDragging ? this.dismiss() : this.#letGo();

  readonly pointerleave = (event: PointerEvent): void => {
    // A finger leaves as it lifts, and what it tapped should stay.
    if (event.pointerType !== 'touch' && !(event.currentTarget as Element).matches(':focus-visible'))
      this.#choose(undefined);
  };

  readonly focus = (event: FocusEvent): void => {
    if (this.spot || !(event.currentTarget as Element).matches(':focus-visible')) return;
    this.#choose(this.dots.at(-1) ?? this.chart.drawing?.spots[0]);
  };

  /** Also for a scroll that began on the chart. */
  readonly dismiss = (): void => {
    this.#letGo();
    this.#choose(undefined);
  };

  readonly keydown = (event: KeyboardEvent): void => {
    const { drawing } = this.chart;
    const { spot, dots } = this;
    const presses = PRESSES[event.key];
    const step = STEPS[event.key];
    if (event.key === 'Escape') this.dismiss();
    if (!drawing || event.altKey || event.ctrlKey || event.metaKey) return;
    if (presses && dots.length > 0 && typeof spot?.index === 'number') {
      const ruler = this.held ?? drawing.ruler;
      const ms = durationAfter(ruler, this.#asked ?? spot.value, presses);
      this.held = ms >= ruler.low && ms <= ruler.high ? ruler : undefined;
      this.#move(spot.index, ms);
    } else if (step) {
      const spots = dots.length > 0 ? dots : drawing.spots;
      const place = (spot ? spots.indexOf(spot) : -1) + step;
      this.#choose(spots[Math.max(0, Math.min(place, spots.length - 1))]);
    } else {
      return;
    }
    event.preventDefault();
  };

  /** Outside a move, the next key press starts from what is drawn. */
  viewChanged(): void {
    if (!this.held) this.#asked = undefined;
  }

  /** What was chosen among the earlier data is nothing among these, unless moving it is what made them. */
  dataReplaced(): void {
    if (!this.#awaitsMove) this.dismiss();
    this.#awaitsMove = false;
  }
}
