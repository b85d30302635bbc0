export const probe = {
  phases: 'Phases of the request',
  mode: 'What to measure',
  modes: { samples: 'Response time', benchmark: 'Benchmark', compare: 'A against B' },
  requestsInAll: 'Requests, in all',
  concurrency: 'Concurrency',
  timeout: 'Timeout (ms)',
  moreSettings: 'More settings',
  progress: (done: string, total: string) => `Requests finished: ${done} of ${total}.`,
  running: 'Measuring…',
  first: 'First request',
  setUp: 'Its connection set-up',
  rest: 'Median of the rest',
  body: 'Body (bytes, median)',
  wire: 'Body on the wire (bytes, median)',
  preflight: 'With a token, the browser asks the server with OPTIONS first, and the times include that.',
  wholeTimes: 'Until then, the times include waits inside the browser.',
  pauses: 'Throughput also counts the browser’s pauses between requests, so it is below concurrency ÷ mean.',
  typical: 'A typical later one',
  save: 'Save the raw results',
  stoppedBy: {
    failures: (side: string) => `Stopped early, because ${side} failed ten times in a row.`,
    'rate-limited': (side: string) => `Stopped early, because ${side} answered 429, too many requests.`,
  },
  nothingToCompare: (side: string) => `No request to ${side} succeeded, so there are no times to compare.`,
  estimates:
    'These live percentiles are estimates from histogram buckets, and can exceed the slowest request. The final figures are exact.',
  reconnected: (origin: string, opened: string, total: string) =>
    `Requests that opened a new connection to ${origin}: ${opened} of ${total}. The server, or something on the way, is closing connections. If it drops them unanswered, the browser sends the request again: that failure is not counted here. To keep its wait, these times run from the call, and include waits inside the browser.`,
  resends:
    'When a connection is dropped, a browser may send the request again unseen, so some failures can go uncounted.',
  terminal: {
    title: 'From a terminal',
    hint: 'For bash or zsh. Open the file that each command writes in the playground. Unlike this page, none stops early.',
    notInTurns: 'Each measures one side alone, not in turns.',
    token: (name: string) => `First put the header’s value in the environment variable ${name}.`,
    otherPlan: {
      requests: (done: string, asked: string) =>
        `It sends ${done} requests, not ${asked}, so that each sender has an equal share.`,
      concurrency: (done: string, asked: string) => `Its concurrency is ${done}, not ${asked}.`,
      timeoutMs: (done: string, asked: string) => `Its timeout is in whole seconds: ${done}\u00a0ms, not ${asked}.`,
    },
    tools: {
      curl: 'Every request opens a new connection, which adds to its time, and none is sent again.',
      hey: 'A redirect or a cut-off body counts as a success there, and as a failure here. Timeouts and unanswered requests are missing from its file. Like a browser, it may resend unseen.',
      k6: 'Its times leave out the connection’s set-up. Like a browser, it may resend unseen.',
    },
  },
};
