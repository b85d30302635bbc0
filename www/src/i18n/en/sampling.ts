export const sampling = {
  size: 'Requests in each test',
  again: (tests: string) => `Run ${tests} new tests`,
  truth: (time: string) => `True p99: ${time}`,
  range: (least: string, most: string) => `These tests give a p99 of ${least} to ${most}.`,
  holding: (count: string, all: string) => `${count} of the ${all} intervals hold the true p99.`,
  openEnded: 'With so few requests, no interval has an upper end.',
  key: 'Each row is one test. Its dot is its inclusive p99, in ms, and its bar is its 95% interval. A bar that misses the true p99 is red, and marked\u00a0×.',
  table: 'Each test’s figures',
  tableKey: 'In ms. A dash: too few requests for that end of the interval.',
  test: 'Test',
  from: 'From',
  to: 'To',
  misses: 'Misses the true p99',
};

export type SamplingWords = typeof sampling;
