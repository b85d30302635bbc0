// An instructor's activity, for a learner who hands it in as a file.
export const handIn = {
  ask: 'What is your name?',
  why: {
    ownNumbers: 'You will get your own numbers, and a small file to hand in when you finish.',
    sameNumbers: 'Your answers will go in a small file, to hand in when you finish.',
  },
  nameLabel: 'Full name, or the email or ID that your instructor asked for',
  begin: 'Start',
  continueAs: (name: string) => `Continue as ${name}`,
  onlyPractising: 'Practice needs no name: the exercises are below.',
  practice: 'Practice only: this is not handed in.',
  giveName: 'Type my name',
  badName: {
    empty: 'Type your name first.',
    long: (most: string) => `A name can have up to ${most} characters.`,
    taken: (name: string) =>
      `Other answers on this device already use the name ${name}. If they are yours, continue with those. If not, add a surname.`,
  },
  hello: (name: string) => `Hello, ${name}`,
  howItWorks:
    'Every answer that you check goes in your hand-in, right or wrong. Save it at the end of this page when you finish.',
  leave: 'Change learner',
  correct: 'Correct my name',
  correcting: 'You keep your numbers and your answers. Your instructor will also see the name that you began with.',
  keepName: 'Use this name',
  cancel: 'Cancel',
  open: 'Continue from my hand-in file',
  opened: 'The answers in your file are here. Carry on where you left off.',
  badFile: {
    lead: (file: string) => `“${file}” was not opened.`,
    unreadable: 'The browser could not read it. Choose it again.',
    'not-a-hand-in': 'It is not a hand-in. Look for a file that has your name and ends in .json.',
    damaged: 'It is damaged, or was edited. Save it again on the device where you worked.',
    newer: 'It was saved by a newer version of Latency Lab.',
    otherActivity: (title: string) => `It belongs to another activity, “${title}”.`,
    otherVersion: 'It belongs to a version of this activity with other exercises or settings.',
  },
  exercise: (number: string) => `Exercise ${number}`,
  givenWay: 'The class’s numbers were already tried on this device, so you have others.',
  stages: { solved: 'Solved', missed: 'Not right yet', untried: 'Not tried', closed: 'No tries left' },
  nothingLeft: 'Nothing is left to try. All that remains is to hand in your file.',
  allSolved: 'All exercises solved',
  toHandIn: 'Hand in',
  saveAgain: 'Save again',
  handInOf: (name: string) => `Hand-in of ${name}`,
  save: 'Save my hand-in',
  fileStates: {
    none: 'You have not saved it yet.',
    current: 'Your file is up to date. Look for it in your downloads.',
    outdated: 'The file that you saved is out of date. Save it again, and hand in the new one.',
  },
  whatToDo:
    'Send the file to your instructor in the way that they asked. This page sends nothing. The file also lets you continue on another device.',
  formative: 'This mark is formative: it shows you and your instructor what to work on. It is not an exam mark.',
  full: (most: string) =>
    `Your hand-in holds your first ${most} tries at this exercise. Further ones are only practice.`,
  troubles: {
    'not-kept': 'This browser cannot keep your answers. Save your hand-in before you leave.',
    'kept-aside': 'Earlier answers could not be read, and were kept aside. You can continue from your hand-in file.',
  },
};
