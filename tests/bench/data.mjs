// Seeded inputs for the benchmark. Used in the page and in Node.

/** Long-tailed durations with two decimals. */
export function latencies(count) {
  let state = 2463534242;
  const unit = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const draw = () => (unit() < 0.94 ? 6 + 25 * unit() * unit() : 140 + 130 * unit());
  return Float64Array.from({ length: count }, () => Math.round(draw() * 100) / 100);
}

/** A text of `count` lines under `header`, in pieces. One request in a hundred fails. */
function* file(header, count, line) {
  let piece = header;
  for (const [index, duration] of latencies(count).entries()) {
    piece += `${line({ index, duration, start: 1_760_000_000_000 + index, hasFailed: index % 100 === 99 })}\n`;
    if (piece.length < 1e6) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

const JMETER_HEADER =
  'timeStamp,elapsed,label,responseCode,responseMessage,threadName,dataType,success,failureMessage,bytes,sentBytes,grpThreads,allThreads,URL,Latency,IdleTime,Connect\n';

/** With its default columns. */
export const jmeterCsv = (count) =>
  file(JMETER_HEADER, count, ({ index, duration, start, hasFailed }) => {
    const [ms, page, reply] = [Math.round(duration), index % 12, hasFailed ? '503,Busy' : '200,OK'];
    return `${start},${ms},page ${page},${reply},Shoppers 1-${index % 40},text,${!hasFailed},,2048,131,40,40,http://localhost/p/${page},${ms},0,1`;
  });

const PATHS = ['/', '/cart', '/search', '/products/17', '/products/204', '/checkout/pay'];

const record = ({ index, duration, start, hasFailed }) => ({
  started: new Date(start).toISOString(),
  path: PATHS[index % PATHS.length],
  status: hasFailed ? 503 : 200,
  duration_ms: duration,
});

export const isoCsv = (count) =>
  file('started,path,status,duration_ms\n', count, (request) => Object.values(record(request)).join(','));

export const jsonLines = (count) => file('', count, (request) => JSON.stringify(record(request)));

export const withUnits = (count) => file('', count, ({ duration }) => `${duration} ms`);
