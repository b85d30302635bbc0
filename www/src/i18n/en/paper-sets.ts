// Printing versions and their key.
export const paperSets = {
  subject: 'What to print',
  wholeCourse: 'The whole course',
  wholePart: (part: string) => `${part}: every lesson`,
  yourActivity: (title: string) => `Your activity: ${title}`,
  asItWas: (title: string) => `${title} (as it was)`,
  ownActivity: 'For your own choice of exercises, or your own data:',
  versions: 'Versions',
  set: (mark: string) => `Set ${mark}`,
  newSet: 'New set',
  notPrinted: 'Not yet printed from this browser.',
  printedOn: (date: string) => `Printed on ${date}.`,
  withSolutions: 'Add the worked solutions to the key',
  print: { sheets: 'Print the sheets', key: 'Print the key' },
  preparing: 'Preparing the pages…',
  notReady: 'The pages are not ready yet. Close this window, and print with the button on the page.',
  preview: 'Preview',
  sheets: 'Sheets',
  key: 'Answer key',

  version: (letter: string) => `Version ${letter}`,
  versionsTo: (last: string) => `Versions A to ${last}`,
  working: 'Your working',
  solutions: 'Worked solutions',
  code: 'Secret code',
  keyNote:
    'Keep it from learners: the code opens these sheets and this key again. Figures are rounded to one decimal, and at a tie either way is right.',
  needsActivity:
    'On another device the code also needs this activity: keep its file, from “Save the activity” in the builder.',
  oneSide: 'Print on one side, or a version may begin on the back of another.',
  oneOfMany: 'An example: any values that meet the goal are right.',

  printedSets: 'Find a set that you printed',
  whereKept:
    'Anyone who uses this browser can open these keys. On a shared computer, forget a set once its key is printed.',
  typeCode: 'The secret code on its key',
  open: 'Open',
  opened: (mark: string) => `Set ${mark} is open. Check the number of versions above.`,
  forget: 'Forget',
  confirmForget: (set: string, code: string) => `${set}: forget it here? Only its code will open it again: ${code}`,
  faults: (length: string) => ({
    length: `A code has ${length} letters and digits. It is on the key, and is not the short mark on a sheet.`,
    mistyped: 'That code has a typing error. Compare it with the one on the key.',
    newer: 'That code is mistyped, or is from a later release of Latency Lab than this one.',
    'other-activity':
      'That code is for an activity whose exercises differ from those in your builder. Open the activity there as it was when you printed it, and try again.',
  }),

  changed:
    'This set keeps the exercises and words that it was made with. For the current ones, choose again in “What to print”.',
  onlyExercises: 'Only the exercises are printed. Charts, widgets and their notes are left out.',
  repeats: (numbers: string) => `These questions have too few variants to differ every time: ${numbers}.`,
  noActivity: 'The builder’s activity did not reach this page, so something else is shown. Try its button again.',
  failed:
    'These exercises could not be prepared, so nothing will be printed. If they are your own, check them in the builder.',
  troubles: {
    'not-kept':
      'This browser’s storage is blocked or full, so it will not remember the set. Print the key before you leave this page.',
    'kept-aside':
      'The list of your sets could not be read. It has been kept aside, not erased. The code on a key still opens its set.',
  },
};

export type SetWords = typeof paperSets;
