import { listed } from '../../exercise-own-data.ts';
import { unsuccessful } from '../../exercise-share.ts';
import type { Facts, Kinds } from '../../exercise-words.ts';
import { origin } from './origin.ts';

const LOST = {
  timeouts: { one: 'A timeout', many: 'timeouts', the: 'Timeouts' },
  failures: { one: 'A failed request', many: 'failures', the: 'Failures' },
  both: { one: 'A failure or a timeout', many: 'failures and timeouts', the: 'Failures and timeouts' },
};

export const withinTheTarget = {
  'share-within-target': (facts: Facts) => {
    const { which, all } = unsuccessful(facts);
    const lost = LOST[which ?? 'timeouts'];
    return {
      title: 'How many are within the threshold?',
      question: [
        'The threshold is {target} ms, and a request is within it if it takes no longer. These requests succeeded, in ms:',
        `\`${listed(facts, 'values')}\``,
        Boolean(facts.failures) && 'Requests that failed, and so missed the threshold: {failures}.',
        facts.timeouts !== 0 &&
          (facts.origin
            ? 'Requests that timed out, and so missed the threshold: {timeouts}.'
            : 'Requests that timed out, long after the threshold: {timeouts}.'),
        origin(facts),
      ],
      labels: { share: 'Share of all requests within the threshold' },
      mistakes: {
        'dropped-timeouts': `That is the share of the successes. ${lost.one} missed the threshold too, so it belongs in the total.`,
        'gave-complement': 'That is the share that missed the threshold.',
        'timeouts-within': facts.origin
          ? `You counted the ${lost.many} as within the threshold. Only a success can be.`
          : 'You counted the timeouts as within the threshold. They took longer than it allows.',
        'left-out-tie': 'A request of exactly {target} ms is within the threshold.',
        'gave-count': 'That is how many are within it. Divide by all the requests, and multiply by {100}.',
      },
      hint: which
        ? `Count the successes of {target} ms or less. Divide by every request, ${lost.many} included.`
        : 'Count the requests of {target} ms or less, and divide by all of them.',
      solution: [
        which
          ? `Of the {ok} successes, {within} took {target} ms or less. ${lost.the} count only in the total:`
          : 'Of the {ok} requests, {within} took {target} ms or less:',
        `\`{within} ÷ ${all} × {100} ≈ {share figure}\``,
      ],
    };
  },
  'fan-out': {
    title: 'One page, many calls',
    question: [
      'A page makes {calls} calls at once, and waits for them all. Of all calls, {slowShare}% are slow, each independently of the others.',
    ],
    labels: { pages: 'Pages with at least one slow call' },
    mistakes: {
      'same-share': 'That is the share of calls. A page has {calls} chances to meet a slow one.',
      'gave-complement': 'That is the share of pages with no slow call. Subtract it from {100}.',
      'added-shares':
        'You added the probabilities, which counts a page with two slow calls twice. Start from the chance that all are fast.',
    },
    hint: 'One call is fast with probability {fast}. What is the chance that all {calls} are?',
    solution: [
      'All the calls are fast with probability {fast} to the power of {calls}. Every other page has a slow one:',
      '`({1} − {fast}^{calls}) × {100} ≈ {pages figure}`',
    ],
  },
} satisfies Kinds;
