// The class, counted.
import { UNNAMED_MISTAKES } from '../../ui/missed-variants.ts';
import { mistakeName } from '../../i18n/exercise-words.ts';
import { lessonOfMistake } from './lessons.ts';
import type { NamedLesson } from './names.ts';
import { i18n } from './page.ts';
import type { Outcome, Paper } from './paper.ts';

export function outcomesIn(place: number, papers: Paper[]): Record<Outcome, number> {
  const counts = { first: 0, later: 0, missed: 0, untried: 0 };
  for (const { outcomes } of papers) counts[outcomes[place] ?? 'untried'] += 1;
  return counts;
}

/** How many learners solved none, one, and so on up to all. */
export const scoreCounts = (papers: Paper[], exercises: number): number[] =>
  Array.from({ length: exercises + 1 }, (_, score) => papers.filter(({ solved }) => solved === score).length);

export interface CommonMistake {
  code: string;
  name: string;
  /** Each once, however often they made it. */
  learners: Set<Paper>;
  /** The exercises in which it was made, by their place, each with the lesson that treats it there. */
  places: Map<number, NamedLesson | undefined>;
}

/** The named ones, the commonest first. */
export function mistakesOf(papers: Paper[]): CommonMistake[] {
  const mistakes = new Map<string, CommonMistake>();
  for (const paper of papers) {
    paper.standings.forEach(({ question, tries }, place) => {
      for (const { mistake: code } of tries) {
        if (!code || code === 'unreadable' || UNNAMED_MISTAKES.includes(code)) continue;
        const mistake: CommonMistake = mistakes.get(code) ?? {
          code,
          name: mistakeName(code, i18n),
          learners: new Set(),
          places: new Map(),
        };
        mistakes.set(code, mistake);
        mistake.learners.add(paper);
        if (!mistake.places.has(place)) mistake.places.set(place, lessonOfMistake(question.kind, code));
      }
    });
  }
  return [...mistakes.keys()]
    .sort()
    .map((key) => mistakes.get(key)!)
    .sort((one, other) => other.learners.size - one.learners.size);
}
