// The chart of an exercise that is answered on one, or asked with one.
import { html, nothing, type CSSResultGroup } from 'lit';
import type { ExerciseKind } from '../../../engine/private.ts';
import { numberLineStyles } from '../../../ui/number-line/index.ts';
import { sheets } from '../../../ui/styles.ts';
import { figure, listOf, numberOf, type Board, type Drawn } from './board.ts';
import { box } from './box.ts';
import css from './drawn.css';
import { percentile } from './percentile.ts';
import { shape } from './shape.ts';
import { signature } from './signature.ts';

export type { Board } from './board.ts';

const DRAWN: Partial<Record<ExerciseKind, Drawn>> = {
  'build-a-box': box,
  'place-a-percentile': percentile,
  'shape-the-data': shape,
};
const WITH_SIGNATURES: readonly string[] = ['classify-signature', 'read-signatures'];
/** The given that each answer is about. */
const SIGNATURES: Partial<Record<string, string>> = { first: 'a', second: 'b', third: 'c' };

export const drawingStyles: CSSResultGroup = [numberLineStyles, sheets(css)];

/** It stands between the question and the fields. */
export function drawing(board: Board): unknown {
  const { kind, i18n, onReplies, showsSolution } = board;
  const drawn = DRAWN[kind];
  if (!drawn) return nothing;
  const words = i18n.exerciseWords.drawing;
  const isKey = showsSolution && !onReplies;
  const howTo = onReplies
    ? html`<span class="on-screen">${words.drag}</span><span class="in-print">${words.draw}</span>`
    : words.draw;
  return [
    isKey ? nothing : figure('attempt', howTo, drawn.attempt(board), i18n),
    showsSolution ? figure('solved', html`<b class="good">${words.solved}</b>`, drawn.solved(board), i18n) : nothing,
  ];
}

/** It stands above one answer's field or options. */
export function drawingFor(answer: string, { kind, variant, i18n }: Board): unknown {
  const given = WITH_SIGNATURES.includes(kind) && SIGNATURES[answer];
  if (!given) return nothing;
  const caption = html`<b class="letter">${given.toUpperCase()}</b> ${i18n.exerciseWords.drawing.inMs}`;
  return figure('signature', caption, signature(listOf(variant, given), numberOf(variant, 'target'), i18n), i18n);
}

/** What the fields hold before the learner does anything. Any other is empty. */
export function startingReplies({
  kind,
  variant,
  i18n,
}: Pick<Board, 'kind' | 'variant' | 'i18n'>): Record<string, string> {
  const start = kind === 'shape-the-data' ? listOf(variant, 'start') : [];
  return Object.fromEntries(
    variant.answers.slice(0, start.length).map(({ name }, place) => [name, i18n.typed(start[place] ?? 0)]),
  );
}
