export const classes = {
  examples: { 'long-tail': 'A long tail', 'all-alike': 'All alike' },
  figures: { estimate: 'Estimated p95', truth: 'True p95', error: 'Error' },
  lanes: { counts: 'Requests in each class', assumed: 'If evenly spread', real: 'As they really were' },
  summary: (estimate: string, truth: string) =>
    `The requests, counted in classes. Spread evenly in each, they give a p95 of ${estimate}. The true p95 is ${truth}.`,
  key: 'A bar’s area shows its count. Each small dot is a request, and the large dot is p95, by nearest rank. Its class is shaded.',
  certain: (low: string, high: string) => `All that is certain: p95 is over ${low} and at most ${high}\u00a0ms.`,
  goal: (target: string) => `Target: p95 of at most ${target}\u00a0ms`,
  verdicts: {
    met: 'The whole class is within the target, so the counts prove it.',
    missed: 'The whole class is over the target, so the counts prove it.',
    undecided: 'The target lies inside the class, so the counts cannot tell.',
  },
  misleads: 'Trusting the estimate would give the wrong verdict.',
  edge: (letter: string) => `Edge ${letter}`,
  inMs: 'The edges and the target, in ms',
  offAxis: (last: string) => `The last class ends at ${last}, so this edge is left out.`,
  putBack: 'Put the edges back',
  countedAs: 'The same requests, counted as',
  forms: { values: 'Values', classes: 'Classes', prometheus: 'Prometheus' },
  byValue: 'Count each value, and keep a running total. A long table shows only its ends and the rows near p95.',
  valueHeading: 'Value (ms)',
  exactly: (time: string) => `The first value whose running total reaches it is ${time}. This p95 is exact.`,
  onAnEdge: 'A request exactly on an edge counts in the class that ends there, as in Prometheus.',
  lines: 'One line for each bucket',
  aboutLines:
    'Each line is a running total: the requests that took at most its edge, in seconds. “le” means “less than or equal”, and +Inf counts them all.',
};

export type ClassesWords = typeof classes;
