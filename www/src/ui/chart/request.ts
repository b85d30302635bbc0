// From a view and the room that the page gives it, to the engine's drawing.
import { draw, type ChartRequest, type Drawing } from '../../engine/charts.ts';
import { readPalette } from './palette.ts';
import type { ChartView } from './view.ts';
import { chartWords } from './words.ts';

const NARROWEST = 160;

/** A wide chart is likely to be projected, so its text and marks grow. */
const zoomAt = (width: number) => Math.min(Math.max(width / 480, 1), 1.2);

type Surface = Pick<ChartRequest, 'width' | 'ratio' | 'fontFamily' | 'palette'>;

/** All that a drawing reads from the page. `room` is the frame's width in CSS pixels. */
export function surfaceOf(frame: Element, room: number): Surface {
  const width = Math.max(room / zoomAt(room), NARROWEST);
  return {
    width,
    ratio: (devicePixelRatio * room) / width,
    fontFamily: getComputedStyle(frame).fontFamily,
    palette: readPalette(frame),
  };
}

export function drawView(
  canvas: HTMLCanvasElement,
  view: ChartView,
  options: Surface & Pick<ChartRequest, 'scale' | 'held'>,
): Drawing | null {
  const { run, other, targets = [], numbers = [], names = [], i18n, ...subject } = view;
  const request: ChartRequest = {
    method: 'inclusive',
    population: 'ok',
    ...subject,
    ...options,
    numbers,
    names,
    targets: [...targets],
    notation: i18n.notation,
    isRtl: i18n.dir === 'rtl',
  };
  return draw(canvas, [run, other], request, chartWords(i18n));
}
