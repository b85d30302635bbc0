// In a SCORM package.
export const lms = {
  retry: 'Send again',
  reopen: 'Reload and send',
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
  nextInCourse: (title: string) => `The next lesson is “${title}”. Go back to your course’s page to look for it.`,
  lastInCourse: 'This is the last lesson. Go back to your course’s page to see if any other is unfinished.',
  unsentIn: (title: string) =>
    `Some answers in “${title}” may not have reached the platform. Open that lesson again on this device to send them.`,
  sendFirst: 'Your answers have not reached the platform yet. Try again once the warning above has gone.',
  troubles: {
    'no-lms': 'This page is not connected to a course platform. You can practise, but no mark is sent.',
    'not-saved':
      'The platform has not saved your progress. It is kept on this device, and we keep trying. If you leave, open this lesson here again to send it.',
    'not-kept':
      'The platform has not saved your progress, and this browser cannot keep it. Keep this page open: it will keep trying.',
    held: 'This page was left for a while, and you may have gone on elsewhere. Your answers are kept on this device. Reload, or open this lesson here again, to send them.',
    final: 'You have no tries left. This is your final mark.',
    ended: 'You have left this lesson. Open it again from the platform’s list of contents to send any more answers.',
    'not-for-credit':
      'The platform opened this as a review or a preview. The numbers are for practice, and your answers do not change your mark.',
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
