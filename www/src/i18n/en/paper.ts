export const paper = {
  title: 'Worksheets and exams',
  introduction:
    'Print several versions with different numbers, and one key for them all. Nothing on a sheet opens the key.',
  seeded: 'The key of an older sheet that names a seed',
  seededNote: 'Anyone who has such a sheet can open its key here, so do not use these for an exam.',
  route: {
    title: 'On paper',
    about: 'Several versions of the exercises, each with its own numbers, and one key. It opens in a new tab.',
    needsExercise: 'Add an exercise to print versions of it.',
    button: 'Print versions',
  },
  edition: 'Edition',
  editions: { 2: '2', 1: '1, for a sheet that names none' },
  worksheet: 'Worksheet',
  answerKey: 'Answer key',
  seed: 'Seed',
  seedNote: 'The same seed and edition always give the same exercises, so a sheet can find its key.',
  print: 'Print',
};
