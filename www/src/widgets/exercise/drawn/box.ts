// A box and its whiskers, built over the dots.
import { endOf, multiple } from '../../../ui/number-line/axis.ts';
import { axisFor, boxMarks, labels, rule, type Box, type Scale } from '../../../ui/number-line/index.ts';
import { factOf, handleFor, listOf, numberOf, replyOf, rightAnswers, spoken, type Board, type Drawn } from './board.ts';
import { axisAround } from './own-axis.ts';

/** From left to right. */
const PARTS = ['lowWhisker', 'q1', 'median', 'q3', 'highWhisker'] as const;
const PILE_HEIGHT = 40;
const HEIGHT = 98;

const isOwn = ({ variant }: Board) => Boolean(factOf(variant, 'origin'));

function overDots(board: Board) {
  const { variant, i18n } = board;
  const dots = listOf(variant, 'sorted');
  const summary = i18n.exerciseWords.drawing.dots(spoken(dots, i18n));
  const axis = (isOwn(board) ? axisAround : axisFor)(dots, numberOf(variant, 'reach'));
  return { axis, dots, summary, height: HEIGHT, pileHeight: PILE_HEIGHT };
}

/** Its figures stand above it, where the finger on a handle does not hide them. */
function figuredBox(scale: Scale, box: Box, tone: string, { i18n }: Board): unknown {
  const top = scale.base - HEIGHT;
  const placed = PARTS.flatMap((part) => box[part] ?? []);
  const figures = placed.map((value) => ({ value, text: i18n.number(value), tone }));
  return [boxMarks(scale, box, top + 42, tone), labels(scale, figures, top + 12, top + 26)];
}

/** A grip is as wide as its label, so spaces around that make room for a long figure. */
function widened(label: string, { i18n }: Board, largest: number): string {
  const room = '\u00a0'.repeat(Math.max(0, Math.ceil((i18n.number(largest).length - label.length) / 2)));
  return room + label + room;
}

export const box: Drawn = {
  attempt(board) {
    const { parts, grips } = board.i18n.exerciseWords.drawing;
    const built: Box = Object.fromEntries(PARTS.map((part) => [part, replyOf(board, part)]));
    const picture = overDots(board);
    const { from, to } = picture.axis;
    const [step, end] = isOwn(board)
      ? [numberOf(board.variant, 'handleStep'), to]
      : [1, numberOf(board.variant, 'reach')];
    return {
      ...picture,
      marks: (scale) => figuredBox(scale, built, 'percentile', board),
      handles: PARTS.flatMap((id, place) =>
        handleFor(board, {
          id,
          name: parts[id],
          label: isOwn(board) ? widened(grips[id], board, to + step) : grips[id],
          step,
          // On a long axis a pointer could not otherwise land on a dot.
          stops: isOwn(board) && id.endsWith('Whisker') ? picture.dots : undefined,
          rest: multiple(Math.round((from + ((end - from) * (place + 0.5)) / PARTS.length) / step), step),
        }),
      ),
    };
  },

  solved(board) {
    const { variant, i18n } = board;
    const words = i18n.exerciseWords.drawing;
    const { dots, summary, ...picture } = overDots(board);
    const [right, outliers] = [rightAnswers(variant), listOf(variant, 'outliers')];
    const fences = [numberOf(variant, 'lowFence'), numberOf(variant, 'highFence')]
      .filter((value) => value >= picture.axis.from && value <= endOf(picture.axis))
      .map((value) => ({ value, text: words.fence(i18n.number(value)), tone: 'warning dashed' }));
    return {
      ...picture,
      height: HEIGHT + 18,
      summary: `${summary} ${i18n.and(PARTS.map((part) => `${words.parts[part]}: ${i18n.ms(right[part])}`))}.`,
      dots: dots.map((value) => ({ value, tone: outliers.includes(value) ? 'warning' : '' })),
      marks: (scale) => [
        fences.map((fence) => rule(scale, fence, 16)),
        labels(scale, fences, 12),
        figuredBox(scale, right, 'good', board),
      ],
    };
  },
};
