type Entry = [term: string, meaning: string];

export const glossary = {
  percentile: [
    'percentile',
    'A value with a given percentage of the measurements at or below it. p95 leaves out the slowest 5%.',
  ],
  quartile: [
    'quartile',
    'One of the three values that cut the sorted measurements into four parts with equal counts: Q1 (p25), the median (p50) and Q3 (p75).',
  ],
  interquartileRange: [
    'interquartile range',
    'Q3 minus Q1: the spread of the middle half. One slow request does not move it.',
  ],
  boxPlot: ['box plot', 'A chart with a box from Q1 to Q3, a line at the median and a whisker on each side.'],
  whisker: [
    'whisker',
    'The line from the box to the last measurement within one and a half interquartile ranges of it. Some books run it to the extreme.',
  ],
  outlier: [
    'outlier',
    'A measurement far from the rest: in a box plot, one beyond a whisker. In latency it is a real user’s wait, not an error to delete.',
  ],
  median: ['median', 'The middle of the sorted measurements, or p50: the typical request.'],
  mean: ['mean', 'The sum divided by the count. One very slow request can move it a long way.'],
  longTail: ['long tail', 'A few requests that take many times as long as the typical one.'],
  tailSignature: ['tail signature', 'The jumps from p50 to p90, p95, p99 and the maximum.'],
  compactDistribution: [
    'compact distribution',
    'One whose slowest requests stay near the typical one. It may still be slow.',
  ],
  nearestRank: ['nearest rank', 'The method that rounds the position up, and so always gives a real measurement.'],
  inclusiveMethod: ['inclusive method', 'It interpolates between measurements and never leaves the data.'],
  exclusiveMethod: [
    'exclusive method',
    'It treats the measurements as part of a larger population, and may go beyond them.',
  ],
  linearInterpolation: [
    'linear interpolation',
    'Taking a value part of the way along the line between two neighbours.',
  ],
  extrapolation: ['extrapolation', 'Extending the line between two measurements past the first or the last one.'],
  measurement: ['measurement', 'One measured value, such as the duration of one request.'],
  sample: [
    'sample',
    'A set of measurements taken from a population. Load-testing tools also call each measurement a sample.',
  ],
  population: ['population', 'The requests that a figure speaks for, such as the successes only.'],
  frequency: ['frequency', 'How many measurements have a given value, or fall in a given class.'],
  cumulativeFrequency: [
    'cumulative frequency',
    'The running total of the frequencies: how many measurements there are up to a given value or class.',
  ],
  bucket: [
    'class (bucket)',
    'A range of values between two edges, of which only the count is kept. Monitoring tools call it a bucket.',
  ],
  groupedData: [
    'grouped data',
    'Data given as classes and their frequencies. A percentile can only be estimated from them.',
  ],
  histogram: ['histogram', 'Counts of measurements by class. Two with the same classes can be added.'],
  cumulativeCurve: [
    'cumulative curve',
    'A chart of the share of requests that took at most each time. It gives both percentiles and shares within a target.',
  ],
  logScale: [
    'log scale',
    'An axis on which equal steps multiply instead of adding: from 1 to 10 is as far as from 10 to 100.',
  ],
  confidenceInterval: [
    'confidence interval',
    'A range computed so that it holds the true value in, say, 95 runs of 100.',
  ],
  latency: ['latency', 'A delay. Tools disagree on which, so say where the clock starts and stops.'],
  responseTime: ['response time', 'The time from sending a request to the last byte of its response.'],
  timeToFirstByte: ['time to first byte', 'The time until the response begins to arrive.'],
  roundTripTime: ['round-trip time', 'The time for a packet to reach the server and come back.'],
  endpoint: ['endpoint', 'One address of a service that answers requests, such as the one that lists a shop’s orders.'],
  serverError: ['5xx', 'A reply with a status code from 500 to 599, by which the server says that it has failed.'],
  fanOut: [
    'fan-out',
    'One page making several calls at once. It waits for the slowest, so it meets the tail more often than one call does.',
  ],
  benchmark: [
    'benchmark',
    'A short measurement under a fixed load, which gives throughput and percentiles to compare.',
  ],
  k6: ['k6', 'An open-source load-testing tool, whose tests are written in JavaScript.'],
  jmeter: [
    'JMeter',
    'An open-source load-testing tool from Apache, whose tests are usually built in a graphical editor.',
  ],
  prometheus: [
    'Prometheus',
    'An open-source monitoring system. It stores metrics over time, and keeps durations as counts in buckets.',
  ],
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
  errorBudget: ['error budget', 'The share of requests that may miss an objective: 5%, if the objective is 95%.'],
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
