// Values to move among fixed ones, with the mean and a percentile following them.
import { fromValues } from '../../../engine/run.ts';
import { axisOver, labels, rule, type Label } from '../../../ui/number-line/index.ts';
import { letGo } from '../../../ui/run-lifetime.ts';
import { factOf, handleFor, listOf, numberOf, replyOf, rightAnswers, spoken } from './board.ts';
import type { Board, Drawn, Picture } from './board.ts';

/** The mean, and the percentile that the goal is about. */
function figuresOf(values: number[], { variant, i18n }: Board): Label[] {
  const { mean, median } = i18n.words.common;
  const run = fromValues(values);
  const [name, value] = String(factOf(variant, 'goal')).endsWith('p90')
    ? [i18n.percentile(90), run.percentile(90, 'nearest-rank')]
    : [median, run.percentile(50)];
  const labelled = (label: string, at: number | null, tone: string) =>
    at === null ? [] : [{ value: at, text: `${label}: ${i18n.number(at)}`, tone }];
  const figures = [...labelled(mean, run.report().mean, 'mean dashed'), ...labelled(name, value, 'percentile')];
  letGo(run);
  return figures;
}

/** There are figures once every value is chosen. */
function shaped(replies: (number | undefined)[], tone: string, board: Board): Picture & { said: string } {
  const { variant, i18n } = board;
  const [fixed, chosen] = [listOf(variant, 'values'), replies.filter((value) => value !== undefined)];
  const values = [...fixed, ...chosen].sort((a, b) => a - b);
  const figures = chosen.length === replies.length ? figuresOf(values, board) : [];
  const said = figures.map(({ text }) => ` ${text}.`).join('');
  return {
    axis: axisOver(0, numberOf(variant, 'limit')),
    said,
    summary: i18n.exerciseWords.drawing.dots(spoken(values, i18n)) + said,
    height: 92,
    pileHeight: 58,
    dots: [...fixed, ...chosen.map((value) => ({ value, tone }))],
    marks: (scale) => [figures.map((figure) => rule(scale, figure, 28)), labels(scale, figures, 12, 28)],
  };
}

export const shape: Drawn = {
  attempt(board) {
    const { variant, i18n } = board;
    const replies = variant.answers.map(({ name }) => replyOf(board, name));
    const { said, ...picture } = shaped(replies, 'chosen', board);
    const [start, step] = [listOf(variant, 'start'), numberOf(variant, 'step')];
    const handles = variant.answers.flatMap(({ name: id }, place) => {
      const label = id.toUpperCase();
      const name = i18n.exerciseWords.drawing.request(label);
      return handleFor(board, { id, name, label, step, tone: 'chosen', rest: start[place] ?? 0 });
    });
    // A screen reader then says what each move does.
    return { ...picture, handles: handles.map((handle) => ({ ...handle, text: `${handle.text}.${said}` })) };
  },

  solved: (board) => shaped(Object.values(rightAnswers(board.variant)), 'good', board),
};
