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
  'choose-layout': () => 'These look like durations with their counts, but nothing says which number is which.',
  'bad-count': (text) => `${text} stands for a number of requests, so it must be a whole number from 0 up.`,
  'needs-counts': () =>
    'This looks like a table of shares or rates, which does not say how many requests there were. Bring the count of each row.',
  'bad-classes': () =>
    'This looks like a histogram, but its classes overlap or its running totals fall. Bring one histogram, with each class once and in order.',
  'no-durations': () =>
    'This looks like a request log, but it does not say how long each request took. Add $request_time (nginx), %D (Apache) or time-taken (IIS) to the log’s format, and bring the new log.',
  'no-buckets': () =>
    'These look like Prometheus metrics, with no histogram of durations among them. Bring the _bucket lines of one, such as http_request_duration_seconds_bucket.',
  'times-of-day': () =>
    'These look like times of day, which say when something happened and not how long it took. Bring each request’s duration: its end minus its start.',
  'unknown-text': () =>
    'This looks like a log or a program’s output, and nothing says which of its numbers are durations. Bring just the durations, or write each with its unit, as in 12 ms.',
  'own-export': () =>
    'This is a report that Latency Lab exported for people to read, and its figures are not measurements. Open the JSON export or the original file.',
  'not-text': () => 'This is not a text file. Export the results as CSV or JSON, and bring that.',
  'gatling-binary': () =>
    'This is a binary Gatling log, which recent versions write. Only Gatling’s text logs can be read.',
  damaged: () => 'This file is damaged or cut short here. Export it again, or mend this line.',
  'body-too-large': () => 'The body is over 20 MB, which is the limit.',
  'too-deep': () => 'The data are nested more than 200 levels deep, which is the limit.',
  'later-schema': (text) =>
    `This report has schema ${text}, from a later release of Latency Lab. Open it in that release or a newer one.`,
  'too-many-requests': () => 'There are more than 20 million requests, which is the limit.',
  'out-of-memory': () => 'The browser ran out of memory. Try a smaller part of the data.',
  'needs-samples': () =>
    'That needs the individual requests, which a summary or a histogram does not hold. Bring the file that has one row per request.',
  'unknown-summary': () =>
    'This is a summary of a run, in a layout that cannot be read here, and its figures are not measurements. Bring the file that has one row per request, or type its percentiles, one to a line, as in p95: 180 ms.',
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
    'The archive is damaged or cut short, or is neither gzip nor an xlsx workbook. Unzip it and open the file inside.',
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
  unknownSummaryOf: (tool: string) =>
    `This looks like a summary from ${tool}, which cannot be read here, and its figures are not measurements. Bring the file that has one row per request, or type its percentiles, one to a line, as in p95: 180 ms.`,
  atLine: (line: string, sentence: string) => `Line ${line}: ${sentence}`,
  label: 'Latencies',
  empty: 'Type or paste latencies: a list, a spreadsheet column or a small table.',
  stale: 'The figures are still those of the last input that could be read.',
  setAside: 'Set bad values aside',
  stopSettingAside: 'Stop setting values aside',
  showMe: 'Show me where',
  andMore: (count: string) => `And ${count} more.`,
  values: (count: Count) => plural(count, { one: '# value read', other: '# values read' }),
  summarisedRows: (count: Count) =>
    plural(count, { one: '# row read, itself a summary', other: '# rows read, each a summary' }),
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
  theyAre: {
    s: 'They are seconds',
    ms: 'They are milliseconds',
    us: 'They are microseconds',
    ns: 'They are nanoseconds',
  },
  unitAssumed: (inUnit: string) =>
    `Nothing gives the unit of these numbers, so they were read ${inUnit}. Is that right?`,
  ambiguousLayout: 'These numbers can be read in more than one way.',
  layouts: {
    list: 'Each number was taken as one request.',
    'value-count': 'Each pair was taken as a duration, then how many requests took that long.',
    'count-value': 'Each pair was taken as a number of requests, then how long they took.',
  },
  useLayout: {
    list: 'Each number is a request',
    'value-count': 'Duration, then count',
    'count-value': 'Count, then duration',
  },
  runsJoined: (count: string) => `This file holds ${count} runs, and does not say when each began.`,
  joined: {
    together: 'The runs were taken to be simultaneous, which affects the throughput but not the percentiles.',
    'in-turn': 'The runs were taken to follow one another, which affects the throughput but not the percentiles.',
  },
  useJoined: { together: 'They ran at the same time', 'in-turn': 'They ran one after another' },
  readAsNumber: (value: string, role: string) => `Read as ${value}, taking its mark as ${role}.`,
  undoChoice: 'Undo this choice',
  firstRows: 'The first rows. Choose a column by its button.',
  firstValues: 'The first values of each column. Choose a column by its button.',
  numberedColumn: (place: string) => `Column ${place}`,
  alreadySummarised: (column: string) =>
    `Each value under ${column} is already a percentile or a mean, not a request. These figures describe those rows, and are not the percentiles of the requests. For those, bring one row per request.`,
  linesSkipped: (count: Count, line: string) =>
    plural(count, {
      one: `Line ${line} holds numbers but gave no request, and was left out.`,
      other: `# lines hold numbers but gave no request, and were left out. The first is line ${line}.`,
    }),
  subResultsSkipped: (count: Count) =>
    plural(count, {
      one: '# row was left out, because it is a redirect or a resource within another request.',
      other: '# rows were left out, because they are redirects or resources within other requests.',
    }),
  entriesSkipped: (count: Count) =>
    plural(count, {
      one: '# entry was left out, because a cache hit, a data URL or a WebSocket is not a timed request.',
      other: '# entries were left out, because cache hits, data URLs and WebSockets are not timed requests.',
    }),
  timeoutsLeftOut:
    'These latencies leave out the requests that timed out or got no response, so the real tail may be longer.',
  failuresUnclear: (count: Count) =>
    `${plural(count, { one: '# reply had a body of another length.', other: '# replies had a body of another length.' })} That may be a page that changes or a connection that closed, so the error rate is in doubt.`,
  summarySkipped: (text: string, line: string, count: Count) =>
    `${text}, on line ${line}, is a summary and not a measurement. ${plural(count, { one: 'It was left out.', other: '# such figures were left out.' })}`,
  outcomesUnknown: 'This input does not say which requests failed, so all of them count as successes.',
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
      one: '# row was left out, because its duration is blank, “-” or “null”.',
      other: '# rows were left out, because their duration is blank, “-” or “null”.',
    }),
  unreadableText:
    'Part of a title or header could not be read, so check the unit. Saving the file as UTF-8 mends this.',
};
