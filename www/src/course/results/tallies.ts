// The class, counted.
import { UNNAMED_MISTAKES } from '../../ui/missed-variants.ts';
import { mistakeName } from '../../widgets/exercise/mistake-name.ts';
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
  lesson?: NamedLesson;
  /** Each once, however often they made it. */
  learners: Set<Paper>;
  /** The places of the exercises in which it was made. */
  places: Set<number>;
}

/** The named ones, the commonest first. */
export function mistakesOf(papers: Paper[]): CommonMistake[] {
  const mistakes = new Map<string, CommonMistake>();
  const byPlace = new Map<string, CommonMistake>();
  const add = (kind: string, code: string) => {
    const [name, lesson] = [mistakeName(kind, code, i18n), lessonOfMistake(kind, code)];
    const key = `${code} ${lesson?.id} ${name}`;
    if (!mistakes.has(key)) mistakes.set(key, { code, name, lesson, learners: new Set(), places: new Set() });
    return mistakes.get(key)!;
  };
  for (const paper of papers) {
    paper.standings.forEach(({ question, tries }, place) => {
      for (const { mistake: code } of tries) {
        if (!code || code === 'unreadable' || UNNAMED_MISTAKES.includes(code)) continue;
        const mistake = byPlace.get(`${place} ${code}`) ?? add(question.kind, code);
        byPlace.set(`${place} ${code}`, mistake);
        mistake.learners.add(paper);
        mistake.places.add(place);
      }
    });
  }
  return [...mistakes.keys()]
    .sort()
    .map((key) => mistakes.get(key)!)
    .sort((one, other) => other.learners.size - one.learners.size);
}
