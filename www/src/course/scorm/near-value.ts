// Moodle sends a value again only after it has sent another in its place. That other may reach the server and be the
// last that does, so it must leave the attempt open for the next launch to mend.

const NEAR_WORDS: Partial<Record<string, string>> = {
  completed: 'incomplete',
  incomplete: 'browsed',
  correct: 'neutral',
  wrong: 'neutral',
  neutral: 'unanticipated',
  'fill-in': 'performance',
};

/** Undefined where there is none that is harmless. The next launch sets those again. */
export function nearValue(name: string, value: string): string | undefined {
  // Moodle rounds a score to two decimals.
  if (name.endsWith('.score.raw')) return Math.abs(Number(value) - 0.001).toFixed(3);
  if (name.endsWith('.id')) return `${value}_`;
  if (/(suspend_data|location|response)$/.test(name)) return `${value} `;
  return NEAR_WORDS[value];
}

/** The score that was meant, if its near value is what the LMS has. */
export const meantScore = (stored: string): number => Math.round(100 * Number(stored)) / 100 || 0;
