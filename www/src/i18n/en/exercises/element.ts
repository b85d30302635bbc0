// What the element says of any kind.
export const element = {
  check: 'Check',
  another: 'Another like this',
  correct: 'Correct!',
  hint: 'Hint',
  solution: 'Solution',
  rounding: 'One decimal is enough.',
  perSecond: 'per second',
  choose: 'Choose an option. This did not count as an attempt.',
};
