import { INTERVAL_FORMULAS, INTERVAL_SHARE, replyTable, snapshotTable } from '../../exercise-figures.ts';
import { SHIPPER_SETTINGS, type Facts, type Kinds } from '../../exercise-words.ts';
import { report } from '../report.ts';

const interval = {
  title: 'Between two snapshots',
  question: [
    'Two cumulative snapshots give the count of requests and the sum of their durations. What happened between them?',
    'At second {timeA}: count {countA}, sum {sumA} s.',
    'At second {timeB}: count {countB}, sum {sumB} s.',
  ],
  labels: { rate: 'Requests', mean: 'Mean', p95: 'To get that interval’s p95' },
  choices: {
    buckets: 'Subtract the histogram buckets',
    difference: 'Subtract one p95 from the other',
    later: 'Take the later p95',
  },
  mistakes: {
    'whole-run': 'That describes the whole run so far. Subtract the earlier snapshot.',
    'not-subtracted': 'The later count includes the earlier one. Subtract it.',
    'not-divided': 'Those are the interval’s requests. Divide by its length.',
    'subtracted-quantiles': 'Counts, sums and buckets can be subtracted. Percentiles cannot.',
  },
  hint: 'Subtract first, then divide. The sums are in seconds.',
  solution: ['The rate, and the mean in ms:', INTERVAL_FORMULAS],
};

const shipper = ({ status }: Facts) => ({
  title: 'What does the shipper do?',
  question: [
    `A shipper sends batch {seq} and gets ${status ? 'a {status plain}' : 'no reply'}. Behind it wait {waiting} more, and the CPU is now at {cpu}%.`,
    '`maxPending = 24\nmaxCpuPercent = 90`',
  ],
  labels: { batch: 'That batch', queue: 'The ones behind it' },
  choices: {
    done: 'Counts as delivered',
    retry: 'Is retried with the same seq',
    renumber: 'Is retried with a new seq',
    discard: 'Is discarded',
    send: 'Are sent in their turn',
    hold: 'Are held until the CPU drops',
    trim: 'Are cut down to {24}',
    pause: 'Make the load wait',
  },
  mistakes: {
    'was-stored': 'A `2xx` means that the receiver has it.',
    'may-pass': 'This trouble may pass, so the batch is kept.',
    'will-not-pass': 'This refusal would only be repeated.',
    'not-acknowledged': 'Only a `2xx` confirms delivery.',
    'new-seq': 'With a new seq, a repeat would be stored twice.',
    'misread-gate': 'Sending stops only at or above the CPU limit.',
    'soft-limit': 'Going over `maxPending` only brings a warning.',
    'load-waits': 'The load never waits for its metrics.',
  },
  hint: 'Could the same batch succeed later? Then compare the CPU with its limit.',
  solution: [
    'No reply, `429` or `5xx`: retry the same seq. Any other `4xx`: discard. The rest are all kept, and leave while the CPU is under its limit.',
  ],
});

export const liveMetrics = {
  'interval-rate': interval,
  'shipper-reply': shipper,
  'between-snapshots': ({ bucket }: Facts) => ({
    title: 'What happened in the interval?',
    question: [
      'These two snapshots are cumulative. Their last row is a histogram bucket. Answer for the time between them.',
      snapshotTable('At second', 'Requests', 'Sum of durations (s)', 'Requests of {edge} ms or less'),
    ],
    labels: { ...interval.labels, share: 'Share that took {edge} ms or less', p95: 'A `p95` of at most {target} ms' },
    choices: report.verdicts,
    mistakes: {
      ...interval.mistakes,
      'gave-complement': 'That is the share that took longer.',
      'bucket-decides':
        'Compare the interval’s share with {95}%: that tells on which side of {edge} ms its `p95` lies. Then look at the target.',
      'inside-bucket':
        'The bucket tells only on which side of {edge} ms `p95` lies, and the target is on that same side.',
    },
    hint: 'Subtract first, then divide. The sums are in seconds. A bucket can be subtracted like any count, and a percentile cannot.',
    solution: [
      ...interval.solution,
      'The share within the bucket:',
      INTERVAL_SHARE,
      bucket === 0
        ? 'That reaches {95}%, so `p95` is at most {edge} ms. A target from there up is met, and a lower one cannot be decided.'
        : 'That is under {95}%, so `p95` is over {edge} ms. A target up to there is missed, and a higher one cannot be decided.',
    ],
  }),
  'deliver-batches': (facts: Facts) => {
    const { choices, mistakes, solution } = shipper(facts);
    return {
      title: 'Deliver the batches',
      question: [
        'A shipper has {waiting} batches in its queue. The first three get these replies at their first try. Every other try in the run is answered with a `2xx`.',
        replyTable(facts, ['Batch', 'Reply'], 'None'),
        SHIPPER_SETTINGS,
      ],
      labels: {
        first: 'Batch A',
        second: 'Batch B',
        third: 'Batch C',
        gate: 'While the CPU is at {cpu}%, the batches behind them',
        stored: 'Of the {waiting} batches, how many are stored once the queue is empty?',
      },
      choices,
      mistakes: {
        ...mistakes,
        'stored-too-many': 'Too many. A discarded batch is never stored, and a retried one is stored only once.',
        'stored-too-few':
          'Too few. A retried batch gets through, and a held one is sent later. Only a discarded one is lost.',
      },
      hint: 'For each batch: is it stored already, and if not, could it succeed later? Then compare the CPU with its limit. Neither limit loses a batch.',
      solution: [
        'A `2xx` means that the batch is stored.',
        ...solution,
        'Only the discarded batches are missing in the end:',
        '`{waiting} − {discarded} = {stored}`',
      ],
    };
  },
} satisfies Kinds;
