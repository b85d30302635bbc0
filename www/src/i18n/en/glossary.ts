type Entry = [term: string, meaning: string];

export const glossary = {
  percentile: [
    'percentile',
    'The value that a given share of the samples does not exceed. p95 leaves out the slowest 5%.',
  ],
  quartile: ['quartile', 'One of the three values that cut the sorted samples into quarters: p25, p50 and p75.'],
  median: ['median', 'The middle of the sorted samples, or p50: the typical request.'],
  mean: ['mean', 'The sum divided by the count. One very slow request can move it a long way.'],
  longTail: ['long tail', 'A few requests that take many times as long as the typical one.'],
  tailSignature: ['tail signature', 'The jumps from p50 to p90, p95, p99 and the maximum.'],
  compactDistribution: [
    'compact distribution',
    'One whose slowest requests stay near the typical one. It may still be slow.',
  ],
  nearestRank: ['nearest rank', 'The method that rounds the position up, and so always gives a real sample.'],
  inclusiveMethod: ['inclusive method', 'It interpolates between samples and never leaves the data.'],
  exclusiveMethod: [
    'exclusive method',
    'It treats the samples as part of a larger population, and may go beyond them.',
  ],
  linearInterpolation: [
    'linear interpolation',
    'Taking a value part of the way along the line between two neighbours.',
  ],
  extrapolation: ['extrapolation', 'Extending the line between two samples past the first or the last sample.'],
  sample: ['sample', 'One measured duration.'],
  population: ['population', 'The requests that a figure speaks for, such as the successes only.'],
  histogram: ['histogram', 'Counts of samples by range. Two with the same ranges can be added.'],
  confidenceInterval: [
    'confidence interval',
    'A range computed so that it holds the true value in, say, 95 runs of 100.',
  ],
  latency: ['latency', 'A delay. Tools disagree on which, so say where the clock starts and stops.'],
  responseTime: ['response time', 'The time from sending a request to the last byte of its response.'],
  timeToFirstByte: ['time to first byte', 'The time until the response begins to arrive.'],
  roundTripTime: ['round-trip time', 'The time for a packet to reach the server and come back.'],
  loadGenerator: ['load generator', 'The program and machine that send a load test’s requests.'],
  throughput: ['throughput', 'Work completed per second, not load configured.'],
  errorRate: ['error rate', 'All failures, timeouts and wrong bodies included, over all requests.'],
  utilisation: ['utilisation', 'The share of a resource that is in use.'],
  saturation: ['saturation', 'The state in which work queues for a resource.'],
  bottleneck: ['bottleneck', 'The resource that saturates first, and so limits the whole.'],
  headroom: ['headroom', 'The load that could still be added before saturation.'],
  virtualUser: [
    'virtual user (VU)',
    'A simulated person who sends a request, waits for the reply, thinks, and repeats.',
  ],
  thinkTime: ['think time', 'A user’s pause between a reply and the next request.'],
  transaction: ['transaction', 'One action of a user, such as paying, which may take several requests.'],
  concurrency: ['concurrency', 'How many users or requests are active at the same moment.'],
  timeout: ['timeout', 'A request that the client gave up on. It is counted apart, and is never a 0.'],
  sli: ['SLI', 'A service level indicator: what is measured, such as the p95 of successes.'],
  slo: ['SLO', 'A service level objective: the target agreed for an indicator.'],
  baseline: ['baseline', 'An earlier run, measured the same way, with which to compare.'],
  timeWindow: ['time window', 'The stretch of time whose requests a figure covers.'],
  coordinatedOmission: [
    'coordinated omission',
    'Users who wait for replies send less during a stall, so the stall is barely measured.',
  ],
  cumulativeSnapshot: [
    'cumulative snapshot',
    'The totals from the start of a run up to one moment. Subtract two to get the interval between them.',
  ],
  counter: ['counter', 'A metric that only grows, such as requests sent. Its rate says more than its value.'],
  gauge: ['gauge', 'A metric that holds a present value, such as a temperature. It needs no subtraction.'],
  shipper: ['shipper', 'The part of a load generator that queues its metrics and sends them, apart from the load.'],
  batch: ['batch', 'Metric samples that are sealed and sent together, under one sequence number.'],
  acknowledgement: [
    'acknowledgement',
    'The receiver’s reply that a batch is stored. If it is lost, the batch is sent again.',
  ],
  retry: ['retry', 'Sending the same batch again, under the same number, so that a repeat can be recognised.'],
  backoff: ['backoff', 'Waiting longer after each failed try, up to a limit.'],
} satisfies Record<string, Entry>;

export type Glossary = Record<keyof typeof glossary, Entry>;
