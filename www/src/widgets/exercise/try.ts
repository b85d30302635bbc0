import type { Question } from '../../engine/private.ts';

/** One answer, in full. It is not public: the course's own pages read it to keep and report marks. */
export interface Try {
  question: Question;
  /** As typed, in `notation`, which is a BCP 47 tag. */
  replies: Record<string, string>;
  notation: string;
  mistake: string | null;
  earned: boolean;
  /** Whether the solution of these numbers had been shown before it. */
  hadSolution: boolean;
  /** Both are in the exercise's language, and quote no figure of the variant. */
  title: string;
  mistakeName?: string;
}
