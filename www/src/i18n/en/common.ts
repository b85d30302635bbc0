import { pluralIn, type Count } from '../text.ts';
import { starting } from './starting.ts';

export const plural = pluralIn('en');

export const common = {
  ms: 'ms',
  mean: 'Mean',
  median: 'Median',
  min: 'Min',
  max: 'Max',
  method: 'Method',
  percentile: 'Percentile',
  methods: { inclusive: 'Inclusive', exclusive: 'Exclusive', 'nearest-rank': 'Nearest rank' },
  simulated: 'Simulated data',
  requests: (count: Count) => plural(count, { one: '# request', other: '# requests' }),
  samples: (count: Count) => plural(count, { one: '# sample', other: '# samples' }),
  quote: (text: string) => `“${text}”`,
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Select it and copy by hand',
  loading: starting.loading,
  badAttribute: (name: string, problem: string) => `The setting ${name} was left out. ${problem}`,
};
