export const paper = {
  edition: 'Edition',
  editions: { 2: '2, the current one', 1: '1, for a sheet that names none' },
  worksheet: 'Worksheet',
  answerKey: 'Answer key',
  seed: 'Seed',
  seedNote: 'The same seed and edition always give the same exercises, so a sheet can find its key.',
  print: 'Print',
};
