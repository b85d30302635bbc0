// From a view and the room that the page gives it, to the engine's drawing.
import {
  drawCumulative,
  drawLive,
  drawLoad,
  drawRepeats,
  drawRun,
  type ChartPage,
  type Drawing,
  type Scale,
} from '../../engine/charts.ts';
import { CUMULATIVE_WORDS } from './cumulative.ts';
import { paperPalette, readPalette } from './palette.ts';
import type { ChartView } from './view.ts';
import { chartWords } from './words.ts';

const NARROWEST = 160;
/** Pixels to a CSS pixel, for lines that stay sharp in print. */
const PAPER_DENSITY = 2;

/** A wide chart is likely to be projected, so its text and marks grow. */
const zoomAt = (width: number) => Math.min(Math.max(width / 480, 1), 1.2);

type Surface = Pick<ChartPage, 'width' | 'ratio' | 'fontFamily' | 'palette'>;

/** All that a drawing reads from the page. `room` is the frame's width in CSS pixels. */
export function surfaceOf(frame: Element, room: number, isForPaper: boolean): Surface {
  const width = Math.max(room / zoomAt(room), NARROWEST);
  return {
    width,
    ratio: (Math.max(devicePixelRatio, isForPaper ? PAPER_DENSITY : 0) * room) / width,
    fontFamily: getComputedStyle(frame).fontFamily,
    palette: isForPaper ? paperPalette(frame) : readPalette(frame),
  };
}

export function drawView(
  canvas: HTMLCanvasElement,
  view: ChartView,
  scale: Scale,
  surface: Surface & Pick<ChartPage, 'held'>,
): Drawing | null {
  const { i18n } = view;
  const page = { ...surface, notation: i18n.notation, isRtl: i18n.dir === 'rtl' };
  const easel = { canvas, page, words: { ...chartWords(i18n), ...view.words } };
  if ('load' in view) return drawLoad(easel, view.load);
  if ('repeats' in view) return drawRepeats(easel, view.repeats);
  if ('live' in view) return drawLive(easel, view.live);
  const {
    chart,
    run,
    other,
    method = 'inclusive',
    population = 'ok',
    targets = [],
    errorsUnder,
    experiment = { addedTimeouts: 0, canMoveTarget: false },
    draw = drawRun,
  } = view;
  const subject = { chart, method, population, targets, errorsUnder, scale };
  if (chart !== 'cumulative-curve') return draw(easel, subject, run, other);
  const words = { ...easel.words, ...CUMULATIVE_WORDS[i18n.language].value };
  return drawCumulative({ ...easel, words }, subject, run, experiment);
}
