// The builder's words for exercises on an instructor's own data.
import { unfitData } from './exercises/unfit-data.ts';

export const ownExercises = {
  group: 'On your own data',
  name: (title: string, asked?: string) => `${title} (${asked ? `${asked}, ` : ''}own data)`,
  inMs: (figure: string) => `${figure} ms`,
  about: {
    'percentile-by-hand': 'Paste a list or drop a file. Any percentile, by any method',
    'build-a-box': 'The quartiles, whiskers and outliers of your latencies',
    'share-within-target': 'The share of your requests that is within a threshold',
  },
  chooseFile: 'Choose a file…',
  formats: 'CSV, Excel, k6, JMeter, logs and more. It stays on your device.',
  needsData: 'Paste your latencies here, or choose a file.',
  awaitsData: 'The exercise will show here once it has a list of your latencies that it can use.',
  alike: (count: string, tried: string) =>
    `One answer passes ${count} of ${tried} variants, so learners could share it. Change what is asked, or use data that vary more.`,
  fromFile: (name: string) => `From the file ${name}.`,
  pool: (size: string, total: string) =>
    `An activity cannot carry all ${total} requests, so it keeps a random pool of ${size}. The same data always give the same pool.`,
  quartilesBy: 'Rule for the quartiles',
  halves: 'Halves',
  target: 'Threshold, in ms',
  gets: {
    title: 'What each learner gets',
    whole:
      'Your list, whole and in its order. New numbers, exam questions and paper versions are adapted from it, so that no answer can be reused: a few values may be left out, and the rest change a little.',
    adapted: (option: string) =>
      `Their own adaptation of your list: a few values may be left out, and the rest change a little. For everyone to start on the list itself, as in the preview, turn off “${option}”.`,
    varied: 'An adaptation of your list, with its values changed a little. Variant 0 is the list itself.',
    ownSample: (size: string, total: string) =>
      `Their own sample of the ${total} values in this list, small enough to work by hand. The one in the preview has ${size}.`,
    sameSample: (size: string, total: string) =>
      `The same sample of ${size} of the ${total} values in this list, as in the preview. New numbers are another sample.`,
    rounded: 'The values are rounded for working by hand.',
    failed: (count: string, total: string) => `Failed requests in this list: ${count} of ${total}.`,
    timeout: (count: string, total: string) => `Timeouts in this list: ${count} of ${total}.`,
    leftOut: 'They are left out, since the exercise is on the successes.',
    inTotal: 'They count in the total, and are never within the threshold.',
    slowest: 'With so few values, this percentile is just the slowest. A lower one makes a better question.',
  },
  unfit: unfitData,
};
