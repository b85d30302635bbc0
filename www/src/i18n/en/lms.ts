// In a SCORM package.
export const lms = {
  retry: 'Send again',
  mark: (percent: string) => `Mark: ${percent}`,
  sending: 'Sending…',
  notSent: 'Not sent yet',
  courseComplete: 'Course complete',
  contents: 'Contents',
  oneGrade:
    'Your mark is the share of all the exercises that you solve. You can stop whenever you like, and go on from the same place.',
  back: 'Back to where you were',
  findNext: (title: string) => `The next lesson is “${title}”. You can open it from the platform’s list of contents.`,
  lastLesson: 'This is the last lesson. The platform’s list of contents shows any that you have not finished.',
  sendFirst: 'Your answers have not reached the platform yet. Try again once the warning above has gone.',
  troubles: {
    'no-lms': 'This page is not connected to a course platform. You can practise, but no mark is sent.',
    'not-saved':
      'The platform has not saved your progress. It is kept on this device, and we keep trying. If you leave, open this activity here again to send it.',
    'not-kept':
      'The platform has not saved your progress, and this browser cannot keep it. Keep this page open: it will keep trying.',
    ended: 'You have left this lesson. Open it again from the platform’s list of contents to send any more answers.',
    'not-for-credit': 'The platform opened this for review, so your answers do not change your mark.',
    unreadable: 'Your earlier answers could not be read. Your mark is kept, and will not go down.',
    'other-attempt':
      'This is a new attempt. Some answers of an earlier one may not have reached the platform, and do not count here.',
    'earlier-mark': 'You keep the mark that you had already earned, though it does not match the exercises here now.',
  },
  /** For the instructor, in the platform's report. */
  report: {
    exercise: (number: string) => `Exercise ${number}`,
    inLesson: (lesson: string, number: string) => `Lesson ${lesson}, exercise ${number}`,
    right: 'Right',
    notCounted: 'Right, but it does not count',
    wrong: (mistake: string) => `Wrong: ${mistake}`,
    hadSolution: 'The solution had been shown',
    hadNoSolution: 'The solution had not been shown',
    full: 'Many answers: from here on, only those that solve an exercise are listed. The mark counts them all.',
  },
};
