// What every language does alike with an instructor's own data.
import type { Facts } from './exercise-words.ts';

const numbers = (facts: Facts, name: string): number[] => (Array.isArray(facts[name]) ? facts[name] : []);

/** A list's placeholder. Where a comma may group thousands, semicolons go between the values. */
export function listed(facts: Facts, name: string): string {
  const values = numbers(facts, name);
  const mayGroup = facts.origin && values.some((value) => value >= 1000);
  return mayGroup ? values.map((_, place) => `{${name}[${place}]}`).join('; ') : `{${name}}`;
}

/** The paragraph that says where the values come from, unless they are drawn or are the list as it was given. */
export const originLine =
  (words: Record<'sample' | 'varied' | 'rounded', string>) =>
  ({ origin, isRounded }: Facts): string | false =>
    [origin === 'sample' && words.sample, origin === 'varied' ? words.varied : isRounded && words.rounded]
      .filter(Boolean)
      .join(' ') || false;

export const hasOutliers = (facts: Facts): boolean => numbers(facts, 'outliers').length > 0;

/** Ties, or a whisker that ends inside the box, leave its parts with other shares of the data. */
export function hasFourParts(facts: Facts): boolean {
  const marks = ['lowWhisker', 'q1', 'median', 'q3', 'highWhisker'].map((name) => Number(facts[name]));
  const values = numbers(facts, 'sorted');
  const rise = marks.every((mark, place) => mark > (marks[place - 1] ?? -1));
  return !facts.origin || (rise && new Set(values).size === values.length);
}
