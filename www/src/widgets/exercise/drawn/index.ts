// The chart of an exercise that is answered on one, or asked with one.
import { nothing, type CSSResultGroup } from 'lit';
import type { ExerciseKind, Variant } from '../../../engine/private.ts';
import type { Locale } from '../../../i18n/locale.ts';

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

export const drawingStyles: CSSResultGroup = [];

/** It stands between the question and the fields. */
export const drawing = (_board: Board): unknown => nothing;

/** It stands above one answer's field or options. */
export const drawingFor = (_answer: string, _board: Board): unknown => nothing;

/** What the fields hold before the learner does anything. Any other is empty. */
export const startingReplies = (_board: Pick<Board, 'kind' | 'variant' | 'i18n'>): Record<string, string> => ({});
