// What the element says of any kind.
export const element = {
  check: 'Check',
  another: 'Another like this',
  freshNumbers: 'New numbers',
  correct: 'Correct!',
  hint: 'Hint',
  solution: 'Solution',
  rounding: 'One decimal is enough.',
  firstChoice: 'A choice counts only if it is right the first time.',
  perSecond: 'per second',
  choose: 'Choose an option. This did not count as an attempt.',
  lastTime: { title: 'Your mistake last time', asked: 'The question was:', told: 'Of your answer, we said:' },
  spent: {
    solution: 'The solution has been shown, so these numbers no longer count as solved.',
    choice: 'After a wrong choice, these numbers no longer count as solved.',
    misses: (count: string) => `After ${count} wrong answers, these numbers no longer count as solved.`,
    choiceOrMisses: (count: string) =>
      `After a wrong choice or ${count} wrong answers, these numbers no longer count as solved.`,
    saveTries: 'Press “New numbers” to make your remaining tries count.',
    next: 'Finish them for practice if you like, then press “New numbers”.',
    nowAlone: 'Now press “New numbers”, and do it on your own.',
  },
  panes: {
    title: 'What to show',
    feedback: 'Feedback',
    room: 'Feedback and help will appear here.',
    below: 'The page goes on below this box.',
  },
  tries: {
    left: (left: string, all: string) => `Tries left: ${left} of ${all}`,
    gone: 'No tries are left, so this exercise is closed.',
    studySolution: 'You can still learn from it: go through the solution.',
    askTeacher: 'It is a good one to ask your teacher about.',
    practice: 'You have solved it. Practise as much as you like.',
  },
  steps: {
    title: 'Step by step',
    optional: 'Optional. Fill in any of these and press “Check”: checking a step costs no attempt.',
    offer: 'The steps above the answer can show where it went wrong.',
    names: { position: 'The position', rank: 'Rounding up', neighbours: 'The neighbours', value: 'The value' },
    position: {
      inclusive: 'Find the position, `{1} + f × (n − {1})`, where f is the percentile over {100} and n is the count.',
      exclusive: 'Find the position, `f × (n + {1})`, where f is the percentile over {100} and n is the count.',
      'nearest-rank': 'Find the position, `f × n`, where f is the percentile over {100} and n is the count.',
    },
    tasks: {
      rank: 'Round it up, unless it is whole already.',
      neighbours:
        'Sort the values, and take the one on each side of that position. Past an end, take the two nearest. On a whole position, give its value twice.',
      value:
        'Subtract the lower neighbour’s position from yours. Multiply that by the gap between the neighbours, and add it to the lower one. Write the result as your answer.',
      valueAtRank: 'Sort the values, and write the one in that position as your answer.',
    },
    labels: {
      stepPosition: 'Position',
      stepRank: 'Rounded up',
      stepLower: 'Lower neighbour (ms)',
      stepUpper: 'Upper neighbour (ms)',
    },
    marks: {
      right: 'Right.',
      follows: 'This follows from your earlier step.',
      slip: 'Look again at this step.',
      unreadable: 'Type one number in each of its fields.',
    },
    slips: {
      position: {
        wrong: 'That is not the position. Count the values again, and put them in the formula.',
        'other-formula': 'That is another method’s position.',
        'used-percent': 'You used the percentile itself. Divide it by {100} first.',
        'counted-from-zero': 'You left out the {1} at the start. Positions count from {1}.',
        rounded: 'Keep its decimals: they say how far to go between the neighbours.',
        'not-rounded-up': 'You rounded it down. Nearest rank always rounds up.',
      },
      rank: {
        wrong: 'Take the next whole number above the position, or the position itself if it is whole.',
        'not-rounded-up': 'Nearest rank always rounds up, however small the decimal part.',
      },
      neighbours: {
        wrong: 'Those are not the values on each side of your position. Count along the sorted list, from {1}.',
        unsorted: 'You counted along the list as it was given. Sort it first.',
        'gave-positions': 'Those are positions. Write the latencies that stand in them.',
        'one-off': 'You are one place off. The fastest request is position {1}.',
        'stopped-at-end': 'Your position is past an end of the list, and that is allowed. Take the two nearest values.',
      },
      value: {
        wrong: 'The steps before do not lead to that figure. Go over this last one again.',
        unsorted: 'You counted along the list as it was given. Sort it first.',
        'gave-positions': 'That is the position. The answer is a latency.',
        'one-off': 'You are one place off. The fastest request is position {1}.',
        'stopped-at-end':
          'You stopped at the end of the list, but the exclusive method goes on along the line. Subtract the lower neighbour’s position from yours, multiply by the gap between the neighbours, and add that to the lower one.',
        'decimals-only':
          'Your position is more than {1} past the lower neighbour’s. Multiply the gap by that whole distance, not by its decimal part alone.',
        'not-interpolated': 'That is a neighbour. Add to the lower one the position’s decimal part times the gap.',
        halfway: 'That is halfway. Go only as far along the gap as the position’s decimal part says.',
      },
    },
    soFar: 'Right so far. Go on to the next step.',
    carried: 'What you did after that is sound. Mend that step, and redo the rest from it.',
  },
};
