// What every drawing is given, and what they all do with it.
import { html, type TemplateResult } from 'lit';
import { attempt } from '../../../engine/errors.ts';
import type { ExerciseKind, Fact, Variant } from '../../../engine/private.ts';
import type { Locale } from '../../../i18n/locale.ts';
import { numberLine, type Handle, type NumberLine } from '../../../ui/number-line/index.ts';

export interface Board {
  kind: ExerciseKind;
  variant: Variant;
  i18n: Locale;
  /** The text of each typed field, in the reader's notation. The drawing has no other state. */
  replies: Readonly<Record<string, string>>;
  /** Replaces the text of some fields. Absent on paper. */
  onReplies?: (texts: Record<string, string>) => void;
  showsSolution: boolean;
}

/** A number line, short of what the board gives it. */
export type Picture = Omit<NumberLine, 'i18n'>;

/** A kind that is answered on a drawing. */
export interface Drawn {
  /** With the learner's replies, or empty on paper. */
  attempt: (board: Board) => Picture;
  solved: (board: Board) => Picture;
}

/** A given or a step. */
export const factOf = ({ given, steps }: Variant, name: string): Fact | undefined =>
  [...given, ...steps].find(([its]) => its === name)?.[1];

export const numberOf = (variant: Variant, name: string): number => factOf(variant, name) as number;

export const listOf = (variant: Variant, name: string): number[] => factOf(variant, name) as number[];

export const rightAnswers = ({ answers }: Variant): Record<string, number> =>
  Object.fromEntries(answers.map(({ name, right }) => [name, right as number]));

/** Undefined while the field is empty or cannot be read, and on paper. */
export const replyOf = ({ replies, i18n, onReplies }: Board, name: string): number | undefined =>
  onReplies && attempt(() => i18n.readDuration(replies[name] ?? '')).value;

export const spoken = (values: readonly number[], i18n: Locale): string => i18n.and(values.map(i18n.number));

/** The handle of an answer's field. It waits at `rest` while the field holds no number. There is none on paper. */
export function handleFor(
  board: Board,
  { rest, ...handle }: Pick<Handle, 'id' | 'name' | 'label' | 'step' | 'stops' | 'tone'> & { rest: number },
): Handle[] {
  const { i18n, onReplies } = board;
  if (!onReplies) return [];
  const value = replyOf(board, handle.id);
  return [
    {
      ...handle,
      value: value ?? rest,
      isWaiting: value === undefined,
      text: value === undefined ? i18n.exerciseWords.drawing.notPlaced : i18n.ms(value),
      onMove: (to) => onReplies({ [handle.id]: i18n.typed(to) }),
    },
  ];
}

export const figure = (name: string, caption: unknown, picture: Picture, i18n: Locale): TemplateResult =>
  html`<figure class="drawing" data-drawing=${name}>
    <figcaption class="small">${caption}</figcaption>${numberLine({ ...picture, i18n })}
  </figure>`;
