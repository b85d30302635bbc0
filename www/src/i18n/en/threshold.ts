export const threshold = {
  example: (count: string) => `${count} successes`,
  threshold: 'Threshold (ms)',
  objective: 'Objective (%)',
  addedTimeouts: 'Timeouts to add',
  dragHint: 'To move the threshold, drag the green handle, or use the arrow keys on the chart.',
  dragKeys: 'The left and right arrows move the threshold; Page Up and Page Down move it ten steps.',
  fillIn: 'Give a threshold, and an objective above 0%.',
  needsRequests:
    'A summary does not say how many requests took each time. Give the requests themselves, or a histogram.',
  percent: (figure: string) => `${figure}%`,
  between: (least: string, most: string) => `${least} to ${most}`,
  outOf: (count: string, total: string) => `${count} of ${total}`,
  goal: (share: string, time: string) => `Objective: at least ${share} of all requests to succeed within ${time}`,
  allRequests: 'All requests within the threshold',
  ofSuccesses: (percentile: string) => `${percentile} of the successes only`,
  budget: (share: string) => `Error budget (${share})`,
  mayMiss: 'Requests that may miss',
  missed: 'Requests that missed',
  flattered: (percentile: string) =>
    `The successes’ ${percentile} is within the threshold, yet the objective is missed. That figure leaves out the timeouts and failures.`,
  atCeiling:
    'A higher threshold will not help, even one past the timeouts’ limit. A request that timed out or failed never succeeded.',
  undecided: 'The buckets cannot tell. A threshold on a bucket’s edge leaves the least doubt.',
  tooFew: 'These requests meet it, but they are too few to promise that the next ones will.',
};

export type ThresholdWords = typeof threshold;
