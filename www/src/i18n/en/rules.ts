// The builder's settings for a whole activity.
export const rules = {
  title: 'Settings',
  labels: { tries: 'Tries for each exercise', hint: 'Show the hint', solution: 'Show the solution', theme: 'Colours' },
  unlimited: 'No limit',
  hints: { 0: 'From the start', 1: 'After one wrong answer', 2: 'After two wrong answers', never: 'Never' },
  solutions: {
    1: 'After one wrong answer',
    2: 'After two wrong answers',
    3: 'After three wrong answers',
    end: 'Only once it is solved or out of tries',
    never: 'Never',
  },
  aboutTries:
    'Each wrong answer uses a try, and new numbers give none back. The SCORM package remembers them for that attempt, and the HTML file in that browser. Pasted code forgets them with the tab. For an exam, use the question bank, and set its limits in Moodle.',
  aboutSteps:
    'Some exercises also offer guided steps, from the first wrong answer. “From the start” and “Never” hold for those too.',
  hintTooLate: 'The tries run out before this hint would show.',
  aboutSolution: (hasLimit: boolean): string =>
    `Once a solution has shown, only new numbers earn the mark.${hasLimit ? ' It also shows when the tries run out.' : ''}`,
  aboutNoSolution: 'Learners are still told what was wrong with each answer.',
  themes: { light: 'Light', dark: 'Dark', system: 'As the learner’s device' },
  unchosenTheme: 'Light when pasted, or else as the device',
  restart: 'Start the preview again',
};
