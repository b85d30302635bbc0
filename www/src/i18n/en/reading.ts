import type { ErrorCode } from '../../engine/errors.ts';
import type { Count } from '../text.ts';
import { plural } from './common.ts';
import { starting } from './starting.ts';

const refusals: Record<ErrorCode, (text: string) => string> = {
  'not-a-number': (text) => `${text} cannot be read as a number.`,
  negative: (text) => `${text} is negative, and no request takes less than 0.`,
  'not-finite': (text) => `${text} is not a finite number.`,
  'too-long': (text) => `${text} is too large to be a duration. Is it a timestamp?`,
  'mixed-notation': (text) => `${text} uses a different decimal mark from the other values.`,
  'no-numbers': () => 'There are no latencies in this text. Try a list such as 12, 15, 240.',
  'line-too-long': () => 'This line is too long to be a list of values or a row of a table.',
  'uneven-row': (text) => `The row ${text} has a different number of cells from the header.`,
  'incomplete-record': (text) => `The record ${text} stops before its end. Was the file cut there?`,
  'unclear-outcome': (text) => `${text} does not say whether the request succeeded.`,
  'rounded-times': (text) =>
    `A spreadsheet has rounded the time ${text}, so the duration is lost. Use the original log.`,
  'unclosed-quote': () => 'A quotation mark opens here and never closes.',
  'choose-column': () => 'More than one column could hold the latencies. Which is it?',
  'unknown-column': (text) => `There is no column called ${text}.`,
  'not-text': () => 'This is not a text file.',
  'gatling-binary': () =>
    'This is a binary Gatling log, which recent versions write. Only Gatling’s text logs can be read.',
  damaged: () => 'This file is damaged or cut short here. Export it again, or mend this line.',
  'body-too-large': () => 'The body is over 20 MB, which is the limit.',
  'too-deep': () => 'The data are nested more than 200 levels deep, which is the limit.',
  'later-schema': (text) =>
    `This report has schema ${text}, from a later release of Latency Lab. Open it in that release or a newer one.`,
  'too-many-requests': () => 'There are more than 20 million requests, which is the limit.',
  'out-of-memory': () => 'The browser ran out of memory. Try a smaller part of the data.',
  'needs-samples': () => 'This is a summary of a run. That needs the individual requests.',
  'unknown-summary': () =>
    'This is a summary of a run, in a layout that cannot be read here, and its figures are not measurements. Use the file that has one row per request.',
  'several-summaries': () =>
    'A second summary starts here. Percentiles cannot be added up or averaged, so give one summary at a time.',
  'incomplete-summary': (text) =>
    `This summary is cut short, at or before ${text}. Copy all of it, from a run that finished.`,
  'not-five-times': () =>
    'Give the five times of one request: DNS, TCP, TLS (0 over plain HTTP), first byte and total.',
  'times-out-of-order': () =>
    'The times are out of order. Each counts from the start, so they rise: DNS, TCP, TLS, first byte, total.',
  'no-response': () => 'This request did not get its response, so it has no phases to show.',
  'simulation-too-large': () =>
    'The simulation is too large. Shorten it, or use fewer machines, a longer interval or larger batches.',
  'bad-query': (text) => `The query is unfinished or has a mistake, at ${text}.`,
  'unsupported-query': (text) =>
    `${text} is not supported here. Use selectors with = and !=, rate, increase, sum, avg, min, max, histogram_quantile and division.`,
  'ambiguous-query': (text) =>
    `Only its name tells ${text} from another series, and this query drops the name. Choose one metric.`,
  'query-too-large': () => 'The query is too large. Shorten it, or ask for fewer series or steps.',
  'bad-percent': () => 'A percentile is above 0 and at most 100.',
  'unknown-method': (text) => `${text} is not a method. Use inclusive, exclusive or nearest-rank.`,
  'bad-option': (text) => `${text} is not a valid setting.`,
  'bad-archive': () =>
    'The archive is damaged or cut short, or is neither one gzipped file nor an xlsx workbook. Unzip it and open the file inside.',
  'too-large': () => 'It is over the limit after unzipping: 4 GB of text, or 200 MB for a workbook.',
  'file-unreadable': () => 'The file could not be opened. It may be a folder, or still being written.',
  'reading-stopped': () => 'Reading stopped after an internal error, perhaps for lack of memory.',
  'bad-address': () => 'Give a full address that starts with http:// or https://, with no user name or password in it.',
  'bad-header': () =>
    'This header cannot be sent. Cookies are not allowed, and its name and value must be plain Latin text.',
  'no-permission': () => 'First confirm that you may test this address.',
  'outside-limits': () => 'The limits are 1 to 1,000 requests, a concurrency of 1 to 6, and a timeout above 0.',
  'bad-input': () => 'This kind of input cannot be read.',
  freed: () => 'These data are no longer in memory.',
  'wasm-unavailable': () => starting.unavailable,
  'not-downloaded': () => starting.notDownloaded,
  crashed: () => 'The calculator has stopped after an internal error. Copy your data, then reload the page.',
};

export const reading = {
  refusals,
  atLine: (line: string, sentence: string) => `Line ${line}: ${sentence}`,
  label: 'Latencies',
  empty: 'Type or paste latencies: a list, a spreadsheet column or a small table.',
  stale: 'The figures are still those of the last input that could be read.',
  setAside: 'Set bad values aside',
  stopSettingAside: 'Stop setting values aside',
  showMe: 'Show me where',
  andMore: (count: string) => `And ${count} more.`,
  values: (count: Count) => plural(count, { one: '# value read', other: '# values read' }),
  units: {
    s: 'in seconds',
    ms: 'in milliseconds',
    us: 'in microseconds',
    ns: 'in nanoseconds',
    own: 'each in its own unit',
  },
  marks: { point: 'decimal point', comma: 'decimal comma', arabic: 'Arabic decimal mark' },
  column: (name: string) => `column ${name}`,
  columnLabel: 'Column',
  failures: (count: Count) => plural(count, { one: '# failure counted apart', other: '# failures counted apart' }),
  timeouts: (count: Count) => plural(count, { one: '# timeout counted apart', other: '# timeouts counted apart' }),
  rejected: (count: Count) => plural(count, { one: '# value set aside', other: '# values set aside' }),
  skipped: (texts: string) => `not data: ${texts}`,
  roles: { decimal: 'a decimal mark', thousands: 'a thousands mark', separator: 'a separator between values' },
  ambiguous: (text: string, role: string) => `${text} can be read in two ways. Its mark was taken as ${role}.`,
  readAs: (role: string) => `Take it as ${role}`,
  looksLikeSeconds: 'These numbers were read as milliseconds, but they are so small that they may be seconds.',
  theyAreSeconds: 'They are seconds',
  theyAreMs: 'They are milliseconds',
  summarySkipped: (text: string, line: string, count: Count) =>
    `${text}, on line ${line}, is a summary and not a measurement. ${plural(count, { one: 'It was left out.', other: '# such figures were left out.' })}`,
  outcomesUnknown: 'This file does not say which requests failed, so all of them count as successes.',
  timeoutsUnlisted: 'This tool writes no row for a request that timed out or got no response, so none is counted here.',
  transactionsSkipped: (count: Count) =>
    plural(count, {
      one: '# transaction was left out, because it adds up other requests.',
      other: '# transactions were left out, because they add up other requests.',
    }),
  cutShort: (line: string) => `The input is cut short at line ${line}. The unfinished record was left out.`,
  unclearTimes: {
    'day-or-month': (text: string, line: string) =>
      `In ${text}, on line ${line}, either the day or the month could come first, so the run has no date. The durations are not affected.`,
    rounded: (text: string, line: string) =>
      `The time ${text}, on line ${line}, has lost digits, as happens in a spreadsheet. Only the durations were read; the original file has the times.`,
    unreadable: (text: string, line: string) =>
      `${text}, on line ${line}, cannot be read as a date and time. Only the durations were read.`,
  },
  underOneMs: (count: Count) =>
    plural(count, {
      one: '# reply was printed only as under 1 ms, and counts as 1 ms.',
      other: '# replies were printed only as under 1 ms, and count as 1 ms.',
    }),
  emptyCells: (count: Count) =>
    plural(count, {
      one: '# row has no duration and was left out.',
      other: '# rows have no duration and were left out.',
    }),
  unreadableText:
    'Part of a title or header could not be read, so check the unit. Saving the file as UTF-8 mends this.',
};
