// The sliders under a number line: where their grips stand, and what a pointer or a key does to them.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Locale } from '../../i18n/locale.ts';
import { endOf, multiple, valueAt } from './axis.ts';
import { OVERHANG, widthOf, type Scale } from './marks.ts';
import { spread } from './spread.ts';

export interface Handle {
  /** Unique in the line. It is the grip's `data-handle`. */
  id: string;
  /** For a screen reader. */
  name: string;
  /** A few letters on the grip, above its value. */
  label?: string;
  value: number;
  /** The value in words, with its unit. */
  text: string;
  /** Values are multiples of this. An arrow key moves one step, and Page Up ten. */
  step: number;
  /** Without these, the ends of the axis. */
  min?: number;
  max?: number;
  /** Values that draw a pointer to them from a few px away. */
  stops?: readonly number[];
  /** A class that colours it. Without one it is blue. */
  tone?: string;
  /** Not placed yet: it waits at `value`, and shows no figure. */
  isWaiting?: boolean;
  /** `isFirst` holds once in a drag, or in a run of keys, which is when to make a step of Undo. */
  onMove: (value: number, isFirst: boolean) => void;
}

/** The side of a grip's target, in px. */
export const GRIP = 44;
/** From the axis down to the first row of grips, past the ticks' labels. */
export const STEM = 36;
const PULL = 6;
/** A finger that only taps, or starts to scroll, moves less than this many px. */
const SLACK = 3;
const STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

export interface Grip {
  handle: Handle;
  centre: number;
  width: number;
  row: number;
}

/** Side by side, so that none covers another, in as few rows as hold them. A grip keeps its row as it moves. */
export function gripsOf(handles: readonly Handle[], scale: Scale): Grip[] {
  const grips = handles.map((handle) => ({
    handle,
    centre: scale.px(handle.value),
    width: Math.max(GRIP, widthOf(handle.label ?? '')),
    row: 0,
  }));
  const room = scale.width + 2 * OVERHANG;
  const inRows = (count: number) =>
    Array.from({ length: count }, (_, row) => grips.filter((_, place) => place % count === row));
  const isTooLong = (row: Grip[]) => row.length > 1 && row.reduce((sum, { width }) => sum + width, 0) > room;
  let count = 1;
  while (inRows(count).some(isTooLong)) count++;
  inRows(count).forEach((members, row) => {
    const centres = spread(members, -OVERHANG, scale.width + OVERHANG);
    members.forEach((grip, place) => Object.assign(grip, { row, centre: centres[place] }));
  });
  return grips;
}

/** Joins a grip to its value on the axis. */
export function stem({ handle, centre, row }: Grip, scale: Scale): SVGTemplateResult {
  const [x, foot, knee] = [scale.x(handle.value), scale.percent(centre), scale.base + STEM - 16];
  return svg`<g class="stem ${handle.tone ?? 'percentile'}">
    <line x1=${x} x2=${x} y1=${scale.base} y2=${knee} />
    <line x1=${x} x2=${foot} y1=${knee} y2=${scale.base + STEM + 3} />
    <line x1=${foot} x2=${foot} y1=${scale.base + STEM + 3} y2=${scale.base + STEM + 3 + GRIP * row} />
  </g>`;
}

const boundsOf = ({ min, max }: Handle, { axis }: Scale) => [min ?? axis.from, max ?? endOf(axis)] as const;

/** What a line remembers between one event and the next. */
export class Sliders {
  #drag?: { pointer: number; x: number; from: number; hasMoved: boolean };
  #isFirst = true;

  #move(handle: Handle, scale: Scale, to: number): void {
    const [min, max] = boundsOf(handle, scale);
    const value = Math.max(min, Math.min(max, to));
    if (value === handle.value && !handle.isWaiting) return;
    handle.onMove(value, this.#isFirst);
    this.#isFirst = false;
  }

  #moveToPx(handle: Handle, scale: Scale, px: number): void {
    const away = (value: number) => Math.abs(scale.px(value) - px);
    const [stop] = (handle.stops ?? []).filter((value) => away(value) <= PULL).sort((a, b) => away(a) - away(b));
    const steps = Math.round(valueAt(scale.axis, px / scale.width) / handle.step);
    this.#move(handle, scale, stop ?? multiple(steps, handle.step));
  }

  /** Sends a handle to where the drawing was tapped. */
  jump(handle: Handle, scale: Scale, px: number): void {
    this.#isFirst = true;
    this.#moveToPx(handle, scale, px);
  }

  #press(handle: Handle, scale: Scale, event: KeyboardEvent): void {
    const steps = STEPS[event.key];
    if (!steps || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A typed value may lie between two steps, or off the axis.
    const [min, max] = boundsOf(handle, scale);
    const at = Math.max(min, Math.min(max, handle.value)) / handle.step;
    const from = steps > 0 ? Math.floor(at + 1e-9) : Math.ceil(at - 1e-9);
    this.#move(handle, scale, multiple(from + steps, handle.step));
  }

  slider({ handle, centre, width, row }: Grip, scale: Scale, i18n: Locale): TemplateResult {
    const [min, max] = boundsOf(handle, scale);
    const dragOf = ({ pointerId }: PointerEvent) => (this.#drag?.pointer === pointerId ? this.#drag : undefined);
    const grab = ({ button, pointerId, clientX, currentTarget }: PointerEvent) => {
      if (button) return;
      const grip = currentTarget as HTMLElement;
      grip.setPointerCapture(pointerId);
      grip.focus({ preventScroll: true });
      this.#drag = { pointer: pointerId, x: clientX, from: handle.value, hasMoved: false };
      this.#isFirst = true;
    };
    // By the distance moved, since a grip may stand beside its value.
    const follow = (event: PointerEvent) => {
      const drag = dragOf(event);
      if (!drag) return;
      drag.hasMoved ||= Math.abs(event.clientX - drag.x) >= (event.pointerType === 'mouse' ? 1 : SLACK);
      if (drag.hasMoved) this.#moveToPx(handle, scale, scale.px(drag.from) + event.clientX - drag.x);
    };
    // The browser has taken the touch for scrolling.
    const giveBack = (event: PointerEvent) => {
      const drag = dragOf(event);
      if (drag?.hasMoved && drag.from !== handle.value) handle.onMove(drag.from, false);
    };
    const place = `left:${scale.percent(centre)};top:${scale.base + STEM + GRIP * row}px;width:${width}px`;
    return html`<div class="grip ${handle.tone ?? 'percentile'} ${handle.isWaiting ? 'waiting' : ''}" .style=${place}
      data-handle=${handle.id} role="slider" tabindex="0" aria-label=${handle.name} aria-valuetext=${handle.text}
      aria-valuemin=${min} aria-valuemax=${max} aria-valuenow=${Math.max(min, Math.min(max, handle.value))}
      @pointerdown=${grab} @pointermove=${follow} @pointercancel=${giveBack}
      @lostpointercapture=${(event: PointerEvent) => dragOf(event) && (this.#drag = undefined)}
      @blur=${() => (this.#isFirst = true)} @keydown=${(event: KeyboardEvent) => this.#press(handle, scale, event)}>
      <span><small dir="auto">${handle.label}</small>${handle.isWaiting ? '↔' : i18n.number(handle.value)}</span>
    </div>`;
  }
}
