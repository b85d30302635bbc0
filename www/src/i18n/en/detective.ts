import type { Population, Rule, Separation } from '../../engine/private.ts';
import type { Count } from '../text.ts';
import { plural } from './common.ts';

export const detective = {
  figures: ['Figure from a tool', 'From another tool'],
  letters: ['A', 'B'],
  prompt: 'Type a figure exactly as a tool printed it, with all its decimals.',
  rule: 'Rule',
  populations: { ok: 'Successes', all: 'All requests' },
  noResult: 'no result',
  caption: (p: string) => `${p} under every rule, in ms`,
  jmeter: { aggregate: 'JMeter Aggregate Report', dashboard: 'JMeter HTML report' },
  school: {
    title: 'Rules from school',
    usedBy: 'school books',
    names: { halves: 'Halves', averaged: 'Averaged' },
  },
  over: {
    ok: (count: Count) => plural(count, { one: 'the only success', other: 'the # successes' }),
    all: (count: Count) => plural(count, { one: 'the only request', other: 'all # requests' }),
  } satisfies Record<Population, unknown>,
  match: (figure: string, p: string, over: string, rule: string, how: string) =>
    `${figure} is the ${p} of ${over} by the rule ${rule}, which ${how}.`,
  atRank: (rank: string) => `takes the value at rank ${rank}`,
  fromRanks: (lower: string, upper: string) => `works from the values at ranks ${lower} and ${upper}`,
  meanOfRanks: (lower: string, upper: string) => `takes the mean of the values at ranks ${lower} and ${upper}`,
  lastOf: (last: string, over: string) => `the last ${last} of ${over}`,
  lastOnly: (last: string) => `last ${last} only`,
  fromBuckets: 'estimates it from histogram buckets',
  rulesOver: (rules: string, over: string) => `${rules} over ${over}`,
  between: '; and from ',
  also: (rules: string) => `The same figure comes from ${rules}.`,
  separations: {
    rounding: () => 'The two figures are one value, printed in two ways.',
    rule: () => 'The requests are the same: only the percentile rule differs.',
    population: (failures) =>
      `The rule is the same: one figure counts the requests that failed (${failures}), and the other does not.`,
    both: (failures) => `The rule differs, and only one figure counts the requests that failed (${failures}).`,
    window: (_, last) => `The requests differ: JMeter’s HTML report uses only the last ${last}.`,
    'window-and-population': (failures, last) =>
      `The requests differ in two ways: JMeter’s HTML report uses only the last ${last}, and only one figure counts those that failed (${failures}).`,
  } as Record<Separation, (failures: string, last: string) => string>,
  withoutWindow: (figure: string) => `With the earlier requests too, that rule would give ${figure}.`,
  scope: {
    whole: 'These figures are of the whole file.',
    endpoint: (name: string) => `These figures are of every request to ${name}, like its row in a tool’s report.`,
    uncut: 'Your time range is not applied, since the tool knows nothing of it.',
    unfiltered: 'This is for the whole file, without your filter.',
  },
  noMatch: (figure: string, p: string) => `No rule gives ${figure} as the ${p} of these data.`,
  otherUnit: (unit: string, like: string) => `Read ${unit}, it is ${like}.`,
  otherPercentile: (p: string, like: string) => `It matches their ${p}: ${like}.`,
  like: (figure: string, over: string, rule: string) => `${figure}, for ${over} by the rule ${rule}`,
  mean: (over: string) => `It is the mean of ${over}.`,
  sketch: (like: string) => `It is close to ${like}, so it may be an estimate from a sketch, as in Gatling or vegeta.`,
  window: (below: string, count: string) =>
    `It may cover another time window or a single endpoint: here ${below} of ${count} requests are at or below it.`,
  otherData: (min: string, max: string) =>
    `They run from ${min} to ${max}, so check the unit, and that it is the same run.`,
  howTitle: 'Each tool’s rule, and how to get its samples',
  key: 'Each formula gives a rank. n is the number of values, f is the percentile divided by 100, and ranks count from the fastest.',
  onlySummary: (tool: string) =>
    `This is a summary from ${tool}. Trying other rules on it takes the individual requests.`,
  exportWith: 'To export the samples',
  rules: {
    inclusive: 'Interpolates between two neighbouring values.',
    exclusive: 'Interpolates, and goes beyond the data at the ends.',
    'nearest-rank': 'Always a value that was measured.',
    hey: 'One rank above nearest rank; past the last there is no result.',
    ab: 'A measured value, rounded to whole milliseconds.',
    locust: 'Rounds each value first: to 1 ms, or to two significant digits from 100 ms.',
    'jmeter-aggregate':
      'Rounds the rank to the nearest whole one. For p90 and p95 a half rounds down, because JMeter stores f slightly short.',
    'jmeter-dashboard': 'Interpolates within the last twenty thousand samples only.',
    prometheus: 'Interpolates inside a bucket. The default bounds are used here; yours may differ.',
    averaged: 'If the rank is whole, the mean of that value and the next. Otherwise the rank is rounded up.',
    halves:
      'Q1 and Q3 are the medians of the two halves, so this rank counts from either end. A middle value is in neither half. Only for p25, p50 and p75.',
  } satisfies Record<Rule, string>,
  tools: {
    k6: 'Its main line counts failures and timeouts too, and its figures are truncated, not rounded.',
    JMeter: 'It counts failures too, and its two reports follow different rules.',
    hey: 'It counts bad statuses, but not timeouts.',
    ab: 'It counts bad statuses too.',
    Locust: 'It counts failures too. Add these lines to the locustfile to keep each request.',
    wrk: 'It adds synthetic samples to correct for coordinated omission, so its tail can be far above the measured one. That is not reproduced here, and wrk exports no requests: repeat the test with hey.',
    Gatling:
      'It estimates with a t-digest, which is not reproduced here. Its samples are in simulation.log, if your version writes that as text.',
    vegeta: 'It estimates with a t-digest, which is not reproduced here.',
  },
};
