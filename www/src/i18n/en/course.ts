import { handIn } from './hand-in.ts';
import { lms } from './lms.ts';
import { paper } from './paper.ts';

// Around the lessons.
export const course = {
  title: 'A short course on latency',
  introduction:
    'From “what is a percentile?” to judging a load test and measuring your own API. In each lesson you predict, try it with your own hands, then practise. The times are estimates, and include the exercises.',
  language: 'Language',
  allLessons: 'All lessons',
  glossary: 'Glossary',
  playground: 'Playground',
  lesson: 'Lesson',
  lessonOf: (number: string, count: string) => `Lesson ${number} of ${count}`,
  parts: { percentiles: 'Percentiles', 'load-tests': 'Load tests' },
  minutes: (minutes: string) => `about ${minutes} minutes`,
  goals: 'After this lesson you can',
  yourWords: 'In your own words',
  modelAnswer: 'See a model answer',
  writeFirst: 'Write your own sentence first.',
  review: {
    title: (part: string) => `Mixed review: ${part.toLowerCase()}`,
    label: 'Review',
    question: 'Can you still do it with the topics mixed, and new numbers?',
    introduction:
      'Every exercise that you missed in this part’s lessons comes back here with new numbers. A lesson in which you missed none adds one of its own.',
    returns: 'You missed this one in',
    complete: 'Review complete',
  },
  name: 'Name',
  date: 'Date',
  previous: 'Previous',
  next: 'Next',
  predict: 'Your prediction',
  reveal: 'Commit, and see the answer',
  chooseFirst: 'Choose an option first.',
  guessed: 'You called it.',
  notGuessed: 'It is the option with the tick. Here is why.',
  prints: 'It prints',
  needsScripts: 'This interactive part needs JavaScript.',
  solved: 'Solved',
  solvedOf: (solved: string, count: string) => `${solved} of ${count} exercises solved`,
  complete: 'Lesson complete',
  yourProgress: 'Your progress',
  whereKept: 'It is kept in this browser only. Export it to carry it to another device.',
  export: 'Export',
  import: 'Import',
  reset: 'Reset',
  confirmReset: 'Erase your progress in every lesson?',
  wasReset: 'Your progress was erased.',
  resetOwn: 'Reset progress',
  undoReset: 'Undo reset',
  wasRestored: 'Your progress is back.',
  imported: 'That progress was added to yours.',
  notProgress: 'That file is not progress that this version of Latency Lab can read. Nothing was changed.',
  troubles: {
    'not-kept': 'This browser’s storage is blocked or full. The lessons work, but your progress will not be kept.',
    'kept-aside':
      'Your saved progress could not be read. It has been kept aside, not erased, and you are starting afresh.',
  },
  forInstructors: 'For instructors',
  guideLink: 'Guide for instructors',
  builderLink: 'Build homework or an exam from charts, exercises and your own data',
  packageLink: 'Download the course for Moodle, as one grade (SCORM)',
  worksheetLink: 'Print several versions and one key',
  resultsLink: 'See a class’s results from its hand-in files',
  badSeed: 'A seed is a whole number from 0 to 4294967295.',
  handIn,
  lms,
  paper,
};

export type CourseWords = typeof course;
