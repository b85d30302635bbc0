export const sampling = {
  size: 'Samples in each draw',
  again: 'Draw again',
  from: 'From',
  to: 'To',
  misses: 'Misses the true p99',
  range: (latest: string, least: string, most: string) =>
    `Latest p99: ${latest}. These draws give ${least} to ${most}.`,
  truth: (time: string) => `The true p99 is ${time}.`,
  key: 'Newest first. Dot: inclusive p99. Bar: its 95% interval, red if it misses the line of the true p99. A dash: too few samples for that end.',
};
