/** Why an instructor's data cannot make an exercise, by the reason that the engine gives. */
export const unfitData = {
  'too-few-values': 'This exercise needs at least four latencies, not counting failures or timeouts.',
  'too-many-values': 'An exercise takes up to ten thousand values. The builder makes a pool from a larger file.',
  'too-close':
    'These latencies are too close together. Answers are marked to one decimal of a millisecond, so almost any would be right. Check their unit, or use data that vary more.',
  'over-an-hour': 'One of these latencies is over an hour. Check their unit, or delete it.',
  'negative-answer':
    'On these data the exclusive method puts this percentile below zero. Choose a higher percentile or another method.',
  'no-target': 'Give the threshold, in ms.',
  'all-within':
    'Every request is within this threshold, so all learners would have the same answer. Choose a lower one.',
  'none-within':
    'No request is within this threshold, so all learners would have the same answer. Choose a higher one.',
  'other-kind': 'Only percentile-by-hand, build-a-box and share-within-target can be set on your own data.',
};
