// The page of a class's results.
import { rules } from './rules.ts';

interface Limits {
  file: string;
  zip: string;
  unzipped: string;
}

/** A title, and what it means or what to do. */
type Reason = [string, string | ((megabytes: Limits) => string)];

const reason = (...both: Reason): Reason => both;

export const results = {
  title: 'Class results',
  introduction: 'See who solved what, and which mistakes to go over in class. The files never leave this browser.',
  formative: {
    title: 'These marks are formative.',
    why: 'This page marks every answer again, but a hand-in is made on the learner’s device, where wrong tries can be erased and the right answers found.',
    instead: 'For marks that count, use the question bank, which Moodle marks on its server.',
    link: 'Open the builder',
  },
  undo: 'Undo',
  redo: 'Redo',
  print: 'Print',
  comma: ', ',
  outOf: (part: string, whole: string) => `${part} of ${whole}`,
  lesson: 'Lesson:',
  lessons: 'Lessons:',
  outcomes: { first: 'Right at the first try', later: 'Solved later', missed: 'Not solved', untried: 'Not tried' },
  intake: {
    drop: 'Drop your learners’ hand-in files here',
    dropMore: 'Drop more files here',
    what: 'Loose files, a folder, or the zip from Moodle or your mail.',
    files: 'Choose files',
    folder: 'Choose a folder',
    clear: 'Remove all',
    reading: 'Marking the answers…',
    counted: (share: string) => `Files counted: ${share}`,
    tooMany: (most: string) => `The page holds up to ${most} files. These would pass that, so none of them was added.`,
    notKept:
      'This browser’s storage is blocked or too small for these files. After a reload or a change of language you will need to add them again.',
    lost: (count: string) =>
      `Files that could not be kept, and are missing from these results: ${count}. Add them again.`,
    noEngine: 'The part that marks answers cannot run here, or has stopped. Reload the page, or try another browser.',
  },
  summary: {
    several: 'These files are from several activities. Showing:',
    option: (title: string, files: string) => `${title} (files: ${files})`,
    exercises: (count: string) => `Exercises: ${count}.`,
    tries: (count: string) => `Tries for each: ${count}.`,
    anyTries: 'No limit on tries.',
    hint: (when: `${keyof typeof rules.hints}`) => `Hint: ${rules.hints[when].toLowerCase()}.`,
    solution: (when: `${keyof typeof rules.solutions}`) => `Solution: ${rules.solutions[when].toLowerCase()}.`,
    differences: {
      exercise: (number: string, what: string) => `Exercise ${number}: ${what}.`,
      values: (count: string) => `a list of ${count} values`,
      value: (place: string, value: string) => `value ${place} of its list is ${value}`,
      variant: (seed: string) => `variant ${seed}`,
    },
    ownNumbers: 'Each learner had their own numbers.',
    sameNumbers: 'Everyone began with the same numbers.',
    learners: 'Learners',
    solved: 'Exercises solved',
    complete: 'Solved them all',
    leftOut: 'Files not counted',
    distribution: 'Learners, by the number of exercises solved',
    column: (score: string, learners: string) => `Solved ${score}: ${learners}.`,
  },
  exercises: {
    title: 'Success in each exercise',
    ownData: 'own data',
    solved: (share: string, first: string, percent: string) =>
      `Solved by ${share}. At the first try: ${first} (${percent}).`,
    untried: (count: string) => `Not tried: ${count}.`,
  },
  mistakes: {
    title: 'The commonest mistakes',
    how: 'How many learners made each at least once. A figure that was merely too high or too low is not listed.',
    none: 'Nobody made a mistake that has a name.',
    where: (numbers: string, count: number): string => `In ${count === 1 ? 'exercise' : 'exercises'} ${numbers}.`,
    more: (count: string) => `Other mistakes (${count})`,
  },
  learners: {
    title: 'Learners',
    columns: { name: 'Name', score: 'Score', wrong: 'Wrong answers', saved: 'Saved' },
    doubted: 'see note',
    attempt: (number: string) => `Try ${number}:`,
    wrong: 'wrong',
    rightAnswer: 'Right answer:',
    key: 'See the question on these numbers, with its key',
    right: 'right',
    rightTooLate: 'right, but those numbers no longer counted or no try was left',
    remove: 'Remove this file',
  },
  csv: {
    download: 'Download CSV',
    form: 'Kind of CSV',
    forms: {
      comma: 'Spreadsheet, with commas',
      semicolon: 'Spreadsheet, with semicolons',
      moodle: 'Moodle’s grade import',
    },
    note: 'If it opens in one column, choose the other separator. A name that looks like a formula, a number or a date gets an apostrophe, and so stays text.',
    leftOut: (names: string) =>
      `The table and the CSV leave out work handed in under the name of ${names}. It may be another person’s, so decide before you download:`,
    moodleNote:
      'Moodle finds a learner by email address, username or ID number, never by name. Ask learners to type one of those as their name, or put it in the first column yourself.',
    columns: {
      name: 'Name',
      score: 'Formative score (%)',
      solved: 'Solved',
      exercises: 'Exercises',
      first: 'Right at the first try',
      wrong: 'Wrong answers',
      saved: 'Saved',
      file: 'File',
    },
  },
  remarks: {
    title: 'Files to check',
    counted: (count: string) => `Counted: ${count}`,
    leftOut: (count: string) => `Not counted: ${count}`,
    admit: 'Count it too',
    refuse: 'Do not count it',
    remove: 'Remove',
    work: (name: string, score: string, time: string) => `${name} solved ${score}; saved ${time}.`,
    other: (file: string, work: string) => `The one that counts is ${file}. ${work}`,
    drawnFor: (name: string) => `The numbers were drawn for ${name}.`,
    copyOf: (file: string) => `The same as ${file}`,
    continuedIn: (file: string) => `All its answers are also in ${file}`,
  },
  reasons: {
    'same-name': reason(
      'Same name, different answers',
      'A learner started again, or two learners share a name. The file saved last counts. If they are two people, count this one too.',
    ),
    borrowed: reason(
      'Begun under another learner’s name',
      'Its numbers were drawn for a name that has a file of its own here. It may be a classmate’s work. If it is one person who corrected their name, remove the other file.',
    ),
    'not-own': reason(
      'Numbers that are not this name’s',
      'It answers numbers that the activity never gives to this name, as a classmate’s file would if it were edited.',
    ),
    renamed: reason(
      'The name was changed',
      'The learner began under one name and saved under another. Check that both are theirs.',
    ),
    admitted: reason('Counted by your choice', 'Each has a row of its own.'),
    damaged: reason('Damaged', 'It was cut short, or changed after it was saved. Ask the learner to save it again.'),
    newer: reason('From a newer release', 'Open it on the results page of the latest Latency Lab.'),
    'web-page': reason(
      'A web page, not a hand-in',
      'It may be the activity itself, which holds no answers. Ask for the small file that the activity saves.',
    ),
    'not-a-hand-in': reason('Not a hand-in', 'Ask for the small file that the activity saves.'),
    'too-large': reason('Too large', ({ file }) => `A hand-in is never over ${file} MB, so this was not opened.`),
    unreadable: reason(
      'Could not be read',
      'Add it again. For a folder, use “Choose a folder”; for a zip, unpack it first.',
    ),
    'bad-zip': reason(
      'A zip that does not open',
      'It may be incomplete. Download it again, or unpack it and add its files.',
    ),
    'large-zip': reason(
      'A zip that is too large',
      ({ zip, unzipped }) => `The limit is ${zip} MB, and ${unzipped} MB unpacked. Unpack it and add its files.`,
    ),
    empty: reason('Empty', 'There is nothing in it.'),
    'other-activity': reason(
      'From another activity',
      'Its title, exercises or rules differ from those shown. Choose that activity above to see its results.',
    ),
    earlier: reason(
      'Saved more than once',
      'The same learner saved again. The file that has all their answers takes its place.',
    ),
    copy: reason('Repeated', 'The same hand-in never counts twice.'),
  },
};

export type ResultsWords = typeof results;
