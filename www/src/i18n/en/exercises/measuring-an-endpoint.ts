import { columns, THROUGHPUTS } from '../../exercise-figures.ts';
import type { Facts, Kinds } from '../../exercise-words.ts';

const benchmark = {
  title: 'What a benchmark shows',
  question: [
    'A benchmark keeps {concurrency} requests in flight, and none fails. The median is {median} ms and the mean {mean} ms.',
  ],
  labels: { throughput: 'Throughput', capacity: 'The server’s capacity is' },
  choices: { 'at-least': 'At least that', exactly: 'Exactly that', less: 'Less than that' },
  mistakes: {
    'used-median': 'Throughput depends on the total time, so use the mean.',
    'one-at-a-time': 'That is for one request at a time. Multiply by the concurrency.',
    'not-saturated': 'Nothing shows that the server was saturated.',
    'was-served': 'The server did serve that much.',
  },
  hint: 'Throughput is the concurrency divided by the mean, in seconds.',
  solution: [
    '`{concurrency} × {1000} ÷ {mean} = {throughput figure}`',
    'More concurrency might get more, so this is only a lower bound.',
  ],
};

export const measuringAnEndpoint = {
  'benchmark-throughput': benchmark,
  'weigh-a-response': {
    title: 'The weight of a response',
    question: ['A body of {raw} kB travels as {gzip} kB with gzip, on a link of {link} Mbit/s.'],
    labels: { saved: 'Saved by gzip', download: 'Shortest download' },
    mistakes: {
      'gave-remainder': 'That is the share that remains.',
      'used-raw': 'It is the compressed body that travels.',
      'bytes-as-bits': 'The link counts bits, and a byte has {8}.',
    },
    hint: 'At {1} Mbit/s, each kB takes {8} ms.',
    solution: [
      'The share saved, then the download:',
      '`{100} × ({raw} − {gzip}) ÷ {raw} = {saved figure}\n{gzip} × {8} ÷ {link} = {download figure}`',
    ],
  },
  'benchmark-capacity': (facts: Facts) => ({
    title: 'Is this the ceiling?',
    question: [
      'You benchmark one endpoint twice, the second time with more requests in flight. None fails.',
      columns(facts, { concurrencies: 'Concurrency', medians: 'Median (ms)', means: 'Mean (ms)' }),
    ],
    labels: {
      first: 'Throughput at a concurrency of {concurrencies[0]}',
      second: 'Throughput at a concurrency of {concurrencies[1]}',
      capacity: 'What does that say of the server?',
    },
    choices: {
      growing: 'It may be able to do still more',
      flat: 'It is at its ceiling: the extra requests only queue',
      falling: 'It is overloaded: it now gets less done',
    },
    mistakes: {
      ...benchmark.mistakes,
      'still-grows':
        'Worked out from the means, throughput clearly grew, and nothing shows that it has stopped growing.',
      'stopped-growing':
        'Worked out from the means, throughput barely moved, though the concurrency did. Only the wait grew.',
      fell: 'Work out both throughputs from the means: the second is clearly lower.',
    },
    hint: benchmark.hint,
    solution: [
      THROUGHPUTS,
      'While throughput grows, it is only a lower bound on capacity. If it stays within a few percent, that is the ceiling. If it falls, the extra load is doing harm.',
    ],
  }),
} satisfies Kinds;
