import type { Facts, Kinds } from '../../exercise-words.ts';

export const responseTime = {
  'curl-phases': ({ tls }: Facts) => ({
    title: 'Phases from curl',
    question: [
      'curl printed these times, in seconds. How long did each of the last two phases take?',
      '`time_namelookup: {dns}\ntime_connect: {tcp}\ntime_appconnect: {tls}\ntime_starttransfer: {ttfb}\ntime_total: {total}`',
    ],
    labels: { waiting: 'Waiting', download: 'Download' },
    mistakes: {
      cumulative: 'That is the time since the start. Subtract the moment at which the phase began.',
      'copied-seconds':
        'You copied one of curl’s times. They are seconds since the start: subtract the time at which the phase began, then multiply by {1000}.',
      'wrong-start': 'You subtracted too early a time, so another phase is mixed in.',
    },
    hint: 'Waiting runs from the end of set-up to the first byte. The download runs from there to the end.',
    solution: [
      !tls && 'There is no TLS here, so set-up ends at `time_connect`.',
      'Subtract each phase’s start from its end, and convert to ms:',
      '`({ttfb} − {ready}) × {1000} = {waiting}\n({total} − {ttfb}) × {1000} = {download}`',
    ],
  }),
  'what-each-tool-reports': {
    title: 'One request, three tools',
    question: [
      'A request’s phases, in ms: DNS {dns}, TCP {tcp}, TLS {tls}, waiting {waiting}, download {download}. What would each tool report?',
    ],
    labels: { k6: '`k6: http_req_duration`', jmeter: '`JMeter: Latency`', curl: '`curl: time_total`' },
    mistakes: {
      'counted-set-up': 'k6’s duration leaves out DNS, TCP and TLS.',
      'counted-download': 'That is JMeter’s Elapsed. Its Latency stops at the first byte.',
      'left-out-set-up': 'This figure includes DNS, TCP and TLS.',
      'left-out-download': 'This figure runs to the last byte: add the download.',
    },
    hint: 'One of them skips the set-up, one skips the download, and one counts everything.',
    solution: [
      'Add up the set-up, then what each tool counts:',
      '`{dns} + {tcp} + {tls} = {setUp}\nk6: {waiting} + {download} = {k6}\nJMeter: {setUp} + {waiting} = {jmeter}\ncurl: {jmeter} + {download} = {curl}`',
    ],
  },
  'round-trip-floor': ({ protocol }: Facts) => ({
    title: 'The round-trip floor',
    question: [
      'A round trip to an {protocol} server takes {roundTrip} ms. If DNS and the server take no time, how soon can the first byte arrive?',
      protocol === 'HTTPS' && 'It uses `TLS 1.3`.',
    ],
    labels: { cold: 'On a new connection', reused: 'On a reused connection' },
    mistakes: {
      'missed-round-trip': 'A round trip is missing. Each set-up step takes one, and so does the request.',
      'extra-round-trip': 'That is one round trip too many. `TLS 1.3` takes just one, and plain HTTP has no TLS.',
      doubled: 'A round trip already covers both directions.',
      'counted-set-up': 'A reused connection is already open: only the request travels.',
    },
    hint: 'Count the round trips: TCP, TLS if there is any, and the request.',
    solution: [
      'A new connection takes {trips} round trips, and a reused one only the request’s:',
      '`{trips} × {roundTrip} = {cold}\n{1} × {roundTrip} = {reused}`',
    ],
  }),
} satisfies Kinds;
