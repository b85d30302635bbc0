// Six percentiles from each kind of input, beside the fastest plain JavaScript found. Runs in Node and in the page.
import { quantile } from 'simple-statistics';
import { inferSchema, initParser } from 'udsv';
import { isoCsv, jmeterCsv, jsonLines, latencies, withUnits } from './data.mjs';

const PERCENTILES = [25, 50, 75, 90, 95, 99];
const FRACTIONS = PERCENTILES.map((p) => p / 100);
const MILLION = 1e6;

const encoded = (pieces) => new TextEncoder().encode([...pieces].join(''));
const decoded = (bytes) => new TextDecoder().decode(bytes);
const lines = (bytes) => decoded(bytes).trimEnd().split('\n');

function eachRow(bytes, take) {
  const text = decoded(bytes);
  initParser(inferSchema(text)).stringArrs(text, (row) => {
    take(row);
    return true;
  });
}

function jmeterSuccesses(bytes) {
  const durations = [];
  eachRow(bytes, (row) => row[7] === 'true' && durations.push(Number(row[1])));
  return durations;
}

// The engine keeps each request's start, so these two read it as well.
function tableSuccesses(bytes) {
  const [starts, durations] = [[], []];
  eachRow(bytes, (row) => {
    starts.push(Date.parse(row[0]));
    if (row[2] === '200') durations.push(Number(row[3]));
  });
  return durations;
}

function recordSuccesses(bytes) {
  const [starts, durations] = [[], []];
  for (const line of lines(bytes)) {
    const record = JSON.parse(line);
    starts.push(Date.parse(record.started));
    if (record.status === 200) durations.push(record.duration_ms);
  }
  return durations;
}

/** `target` is how many times faster than the peer the engine should be, in Node and in Chromium. */
export const JOBS = [
  {
    title: 'Six percentiles of 1M values in an array',
    peerName: 'simple-statistics',
    target: { node: 4, chromium: 3 },
    input: () => latencies(MILLION),
    peer: (values) => values,
  },
  {
    title: 'The same from a pasted list',
    peerName: 'split + simple-statistics',
    target: { node: 5, chromium: 3 },
    input: () => latencies(MILLION).join('\n'),
    peer: (text) => text.split('\n').map(Number),
  },
  {
    title: 'The same from a 1M-row JMeter CSV',
    peerName: 'uDSV + simple-statistics',
    target: { node: 3, chromium: 2 },
    input: () => encoded(jmeterCsv(MILLION)),
    peer: jmeterSuccesses,
  },
  {
    title: 'The same from a CSV with ISO times',
    peerName: 'uDSV + Date.parse + simple-statistics',
    target: { node: 1.5, chromium: 1.5 },
    input: () => encoded(isoCsv(MILLION)),
    peer: tableSuccesses,
  },
  {
    title: 'The same from JSON lines',
    peerName: 'JSON.parse + Date.parse + simple-statistics',
    target: { node: 1.5, chromium: 1.5 },
    input: () => encoded(jsonLines(MILLION)),
    peer: recordSuccesses,
  },
  {
    title: 'The same from a list with units',
    peerName: 'split + parseFloat + simple-statistics',
    target: { node: 1.5, chromium: 1.5 },
    input: () => encoded(withUnits(MILLION)),
    peer: (bytes) => lines(bytes).map(parseFloat),
  },
];

async function bestOfSeven(job) {
  let [best, result] = [Infinity];
  for (let round = 0; round < 7; round += 1) {
    const start = performance.now();
    result = await job();
    best = Math.min(best, performance.now() - start);
  }
  return { ms: best, p95: result[PERCENTILES.indexOf(95)] };
}

/** The time that the engine and the peer take for each of the `JOBS`, in ms. */
export async function againstPeers(lab) {
  const results = [];
  for (const job of JOBS) {
    const input = job.input();
    const ours = await bestOfSeven(async () => {
      const run = input instanceof Float64Array ? lab.fromValues(input) : await lab.read(input);
      const { percentiles } = run.report({ percentiles: PERCENTILES });
      run.free();
      return PERCENTILES.map((p) => percentiles[p]);
    });
    const peer = await bestOfSeven(() => quantile(job.peer(input), FRACTIONS));
    if (Math.abs(ours.p95 - peer.p95) > 0.01)
      throw new Error(`${job.title}: p95 is ${ours.p95}, but ${peer.p95} for the peer`);
    results.push({ ours: ours.ms, peer: peer.ms });
  }
  return results;
}
