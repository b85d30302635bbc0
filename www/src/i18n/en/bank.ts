export const bank = {
  title: 'As an exam, in a Moodle quiz',
  about:
    'Moodle marks it on its server, with feedback for each mistake. Import the file into the question bank as “Moodle XML format”, then add one random question from each category to your quiz.',
  needsExercise: 'This activity has no exercise. Add one, or choose a lesson.',
  source: 'Questions from',
  thisActivity: 'This activity',
  wholeCourse: 'The whole course',
  count: 'Variants of each exercise',
  badCount: (most: string) => `Type a whole number from 1 to ${most}.`,
  button: 'Download the question bank',
  fileName: 'question-bank',
  saved: (questions: string, categories: string) =>
    `Questions: ${questions}. Categories: ${categories}. The file holds the answers, so keep it from your learners.`,
  fewer: (name: string, count: string) => `“${name}” has fewer different variants than you asked for: ${count}.`,
  alike: (name: string, alike: string, count: string) =>
    `In “${name}”, one answer passes ${alike} of the ${count} variants. Change what it asks, or use data that vary more.`,
  withSettings: (title: string, settings: string[]) => `${title} (${settings.join(', ')})`,
  /** In the questions, with placeholders as in an exercise's words. */
  asked: {
    typing: 'Type only the number, in the digits `0–9`, with no unit and no thousands separator.',
    decimalMark: 'Use a decimal point (`12.5`), or a comma (`12,5`) if Moodle writes your marks with one.',
    wholeMs: 'Give whole ms.',
    axis: 'The axis is in ms.',
  },
  shape: {
    example: 'This choice meets the goal:',
    task: 'Now change one request at a time, leaving the other three as they are here.',
    labels: {
      slowerA: 'The most that can be added to A, with the goal still met',
      fasterD: 'The most that can be taken off D, with the goal still met',
    },
    canGoFurther: 'That change keeps the goal, but the request can go further. Give the size of the largest change.',
    solved: (letter: string, value: string) => `With ${letter} at ${value} ms, the goal is just met:`,
    slower: 'With one ms more, it is lost.',
    faster: 'With one ms less, it is lost.',
  },
};
