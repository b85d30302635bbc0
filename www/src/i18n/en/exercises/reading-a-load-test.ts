import type { Facts, Kinds } from '../../exercise-words.ts';
import { report } from '../report.ts';

const RUN =
  'A test sends {sent} requests in {seconds} s. {replies200} get a `200`, but {wrongBody} of those have an error in the body. {serverErrors} get a `504`, and {timeouts} time out at {3} s.';
const WORKING =
  '`{wrongBody} + {serverErrors} + {timeouts} = {failed}\n({sent} − {failed}) ÷ {seconds} = {rate}\n{failed} ÷ {sent} = {share}%`';
const STEPS = 'The failures, the throughput and the error rate:';
const mistakes = {
  'counted-failures': 'You counted failed requests. Throughput is successes only.',
  'only-5xx': 'You counted only the `504` replies. Timeouts and wrong bodies are failures too.',
};

const finding = ({ population, bottleneck }: Facts) => ({
  title: 'Report a finding',
  question: [
    RUN,
    `It runs in staging with {users} users. The median is {median} ms, errors ${population === 'all' ? 'included' : 'excluded'}.`,
    'CPU: app {appCpu}% (peak {appPeak}%), database {databaseCpu}%, generator {generatorCpu}%. Waiting for the pool: {waiting}.',
  ],
  labels: {
    throughput: 'At least {throughputGoal} successes a second',
    errors: 'Errors under {errorGoal}%',
    latency: 'Median of successes under {medianGoal} ms',
    bottleneck: 'The bottleneck',
    next: 'The question to ask next',
  },
  choices: {
    ...report.verdicts,
    app: 'The app’s CPU',
    database: 'The database’s CPU',
    pool: 'The connection pool',
    generator: 'The load generator',
    'same-cpu': 'Does staging have production’s CPU?',
    'same-pool': 'Does staging have production’s pool size?',
    'more-generators': 'Can we repeat it with more generators?',
    'more-users': 'Can we double the users?',
  },
  mistakes: {
    ...mistakes,
    misjudged: 'The figure is on the other side. Count every failure; a tie is not “under”.',
    'can-be-judged': 'The run is valid, and has all that this goal needs.',
    'includes-errors': 'This median includes errors, so it is not that of the successes.',
    'invalid-run': 'The generator was maxed out, so the run is not valid.',
    'has-headroom': 'That resource has headroom.',
    'no-queue': 'No request waited for the pool.',
    'only-queues': 'Something is already at its limit: extra users would only queue.',
    'other-resource': 'That is about a resource that was not the limit.',
  },
  hint: 'Check the generator, then any queue, then the CPUs. What does the median include?',
  solution: [
    STEPS,
    WORKING,
    population === 'all' && 'A median that includes errors cannot be judged.',
    bottleneck === 'generator'
      ? 'A maxed-out generator leaves every goal undecided.'
      : 'The limit is the resource with a queue or, if there is none, the one without headroom.',
  ],
});

export const readingALoadTest = {
  'judge-a-run': {
    title: 'Throughput and errors',
    question: [RUN],
    labels: { throughput: 'Throughput of successes', errorRate: 'Error rate' },
    mistakes: {
      ...mistakes,
      'trusted-200': 'A `200` with an error in the body is a failure too.',
      'dropped-timeouts': 'You left out the timeouts, which are failures too.',
    },
    hint: 'Add up the three kinds of failure first. The rest are successes.',
    solution: [STEPS, WORKING],
  },
  'report-a-finding': finding,
  'write-a-finding': (facts: Facts) => {
    const words = finding(facts);
    return {
      ...words,
      title: 'Reach a finding',
      choices: { ...words.choices, none: 'None of these' },
      mistakes: {
        ...words.mistakes,
        outranked: 'That CPU is busy, but a queue is stronger evidence than utilisation.',
        'missed-limit': 'Something is at its limit. Look for a queue, or a CPU at {busyFrom}% or more.',
      },
      solution: [
        ...words.solution,
        facts.bottleneck === 'none' &&
          'Here nothing queues and every CPU is under {busyFrom}%, so the limit is still to be found, with more load.',
      ],
    };
  },
} satisfies Kinds;
