import type { Count } from '../text.ts';
import { common } from './common.ts';

export const playground = {
  examples: 'Examples',
  ownData: 'Your own data',
  givenData: 'The given data',
  presets: {
    'ten-values': 'The ten values',
    compact: 'Compact',
    'long-tail': 'Long tail',
    'compact-but-slow': 'Compact but slow',
    'two-groups': 'Two groups',
    'after-a-change': 'The same endpoint, after a change',
    simulated: '2,000 simulated requests',
  },
  belowMean: (faster: Count, all: Count) =>
    `${faster.text} of ${common.requests(all)} ${faster.n === 1 ? 'was' : 'were'} faster than the mean.`,
  methodLegend: 'Method: same data, three ways to find p95',
  inWords: 'In plain words',
  noSamples: 'With no samples there is no result, which is not the same as 0.',
  ofRows:
    'These figures describe the rows, which are already percentiles or means. They are not the percentiles of the requests.',
  sentences: {
    50: (time: string) => `The typical request takes ${time}.`,
    90: (time: string) => `About 9 requests in 10 finish within ${time}.`,
    95: (time: string) => `Leaving out the worst 1 in 20, requests finish within ${time}.`,
    99: (time: string) => `Only about 1 request in 100 takes longer than ${time}.`,
  },
  fewSamples: (names: string, hardest: string, needed: Count) =>
    `Too few samples to trust ${names}: another run could give very different figures. A trustworthy upper bound for ${hardest} needs at least ${common.samples(needed)}.`,
  outsideData: (names: string) =>
    `The exclusive method has gone beyond the data for ${names}: it extends the line through the two nearest values to a time that no request took.`,
  untimed: (count: Count) => `Requests with no recorded duration are counted, but are in no figure: ${count.text}.`,
  compareMethods: 'Compare the three methods',
  disagreeKey: 'The methods disagree.',
  outsideKey: 'Extrapolated: outside the data.',
  methodNotes: {
    inclusive: 'interpolates, and never leaves the data. The default in k6 and NumPy.',
    exclusive: 'estimates a larger population, and can leave the data. The default in Python.',
    'nearest-rank': 'always gives a real sample.',
  },
  addPercentile: 'Another percentile',
  add: 'Add',
  remove: (name: string) => `Remove ${name}`,
  showTheWork: 'Show the work',
  inOtherTools: 'The same figure elsewhere',
  tools: { python: 'Python', spreadsheet: 'Spreadsheet', sql: 'SQL' },
  noCode: {
    python: 'Python’s quantiles function cannot give so fine a percentile.',
    spreadsheet: 'A spreadsheet does not extrapolate: here PERCENTILE.EXC gives #NUM!.',
    sql: 'SQL has no function for the exclusive method.',
  },
  abridged: 'The list is shortened here. Copy takes every value.',
  /** One for each language that a reader's spreadsheet may name its functions in. */
  spreadsheets: [
    { title: (separator: string) => `Spreadsheet, with ${separator}`, names: {} as Record<string, string> },
  ],
  separators: { comma: 'commas', semicolon: 'semicolons' },
  spreadsheetNote:
    'The formula expects the values in column A. Regional settings decide the separator: if one is refused, use the other.',
  shareTitle: 'Notation and link',
  notation: 'Number notation',
  link: 'Link to this view',
  copyLink: 'Copy link',
  linkNote: 'The values travel inside the link, so whoever has it can see them. Nothing is uploaded.',
  tooManyForLink: (most: string) => `A link holds only a plain list of up to ${most} values. Save the report instead.`,
};
