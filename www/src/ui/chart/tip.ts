import type { Rect } from '../../engine/charts.ts';

const CLEARANCE = 10;

/** Puts the ring on `rect`, and the tip beside it and inside the stage. `zoom` turns `rect` into CSS pixels. */
export function placeTip(stage: HTMLElement, rect: Rect, zoom: number): void {
  const ring = stage.querySelector<HTMLElement>('.chart-ring');
  const tip = stage.querySelector<HTMLElement>('.chart-tip');
  if (!ring || !tip) return;
  const [left, top, right, bottom] = [rect.left * zoom, rect.top * zoom, rect.right * zoom, rect.bottom * zoom];
  // Through the CSSOM, which a strict content security policy allows.
  Object.assign(ring.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  const x = Math.min((left + right - tip.offsetWidth) / 2, stage.clientWidth - tip.offsetWidth);
  const above = top - CLEARANCE - tip.offsetHeight;
  const y = above >= 0 ? above : Math.min(bottom + CLEARANCE, stage.clientHeight - tip.offsetHeight);
  Object.assign(tip.style, { left: `${Math.max(x, 0)}px`, top: `${y}px` });
}
