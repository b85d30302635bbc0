export const predict = {
  task: (asked: string) => `Each dot is a request. Slide the marks to where you expect the mean and ${asked}.`,
  /** What is asked beside the mean, as the task and the result name it. */
  median: { task: 'the median', result: 'median' },
  percentile: (name: string) => ({ task: `${name} (inclusive method)`, result: name }),
  dots: (min: string, max: string) => `Requests from ${min} to ${max}`,
  yours: (time: string) => `you say ${time}`,
  truth: (time: string) => `It is ${time}`,
  reveal: 'Check my prediction',
  again: 'Try again',
  close: 'very close',
  low: (gap: string) => `${gap} too low`,
  high: (gap: string) => `${gap} too high`,
  gaps: (mean: string, asked: string, gap: string) => `Your mean was ${mean}, and your ${asked} was ${gap}.`,
};

export type PredictWords = typeof predict;
