// One percentile, placed among dots that show their values and their positions.
import { nothing } from 'lit';
import { axisOver, labels, rule } from '../../../ui/number-line/index.ts';
import { handleFor, listOf, numberOf, replyOf, rightAnswers, spoken } from './board.ts';
import type { Board, Drawn, Picture } from './board.ts';

const nameOf = ({ variant, i18n }: Board) => i18n.percentile(numberOf(variant, 'p'));

/** The dots at the positions `used` take the mark's tone. */
function placedAt(value: number | undefined, tone: string, board: Board, used: readonly unknown[] = []): Picture {
  const { variant, i18n } = board;
  const values = listOf(variant, 'values');
  const dots = values.map((each, place) => ({ value: each, tone: used.includes(place + 1) ? tone : '' }));
  const positions = values.map((each, place) => ({
    value: each,
    text: `#${i18n.number(place + 1)}`,
    tone: 'position',
  }));
  const figures = dots.map((dot) => ({ ...dot, text: i18n.number(dot.value) }));
  const mark = value === undefined ? undefined : { value, tone, text: `${nameOf(board)}: ${i18n.number(value)}` };
  return {
    axis: axisOver(0, values.at(-1) ?? 0),
    summary: i18n.exerciseWords.drawing.dots(spoken(values, i18n)) + (mark ? ` ${mark.text}.` : ''),
    height: 84,
    dots,
    marks: (scale) => [
      labels(scale, positions, 12),
      labels(scale, figures, 27, 72),
      mark ? [rule(scale, mark, 57), labels(scale, [mark], 53)] : nothing,
    ],
  };
}

export const percentile: Drawn = {
  attempt: (board) => ({
    ...placedAt(replyOf(board, 'value'), 'percentile', board),
    handles: handleFor(board, { id: 'value', name: nameOf(board), label: nameOf(board), step: 1, rest: 0 }),
  }),

  solved(board) {
    const { working } = board.variant;
    return placedAt(rightAnswers(board.variant).value, 'good', board, [working?.lower.rank, working?.upper.rank]);
  },
};
