import { hasFourParts, hasOutliers, listed } from '../../exercise-own-data.ts';
import type { Facts, Kinds } from '../../exercise-words.ts';
import { origin } from './origin.ts';

/** Around the drawings. */
export const drawing = {
  drag: 'Drag a handle or move it with the arrow keys, or type its value below. The axis is in ms.',
  draw: 'Draw your answer here. The axis is in ms.',
  solved: 'The solution, drawn',
  inMs: 'in ms',
  notPlaced: 'Not placed yet',
  dots: (values: string) => `One dot for each latency, in ms: ${values}.`,
  request: (letter: string) => `Request ${letter}`,
  fence: (value: string) => `Fence: ${value}`,
  target: (value: string) => `Target: ${value}`,
  parts: { lowWhisker: 'Lower whisker', q1: 'Q1', median: 'Median', q3: 'Q3', highWhisker: 'Upper whisker' },
  /** A few letters each. */
  grips: { lowWhisker: 'Lower', q1: 'Q1', median: 'Median', q3: 'Q3', highWhisker: 'Upper' },
};

const P90 = 'Here `p90` is the ninth of the ten, from fastest to slowest.';
const MEDIAN = 'The median is halfway between the fifth and the sixth, from fastest to slowest.';

const GOALS = {
  'mean-above-p90': {
    goal: `Make the mean higher than \`p90\`, with \`p90\` at exactly {target} ms. ${P90}`,
    hint: 'The mean feels every request, but `p90` ignores the slowest of the ten. Put one request at {target} ms. How many can be slower than that without moving `p90`?',
    why: 'One very slow request pulls the mean up to {mean} ms. It is the tenth in line, so `p90` stays at {p90} ms.',
  },
  'mean-below-median': {
    goal: `Put the mean at least {gap} ms below the median. ${MEDIAN}`,
    hint: 'Very fast requests pull the mean down. How many can there be before one of them is fifth in line?',
    why: 'Four very fast requests pull the mean down to {mean} ms. The fifth and the sixth are still slow, so the median is {median} ms.',
  },
  'mean-hides-p90': {
    goal: `Make \`p90\` reach {target} ms or more, while the mean is {meanBound} ms or less. ${P90}`,
    hint: 'The ninth and the tenth must both reach {target} ms. Every other millisecond only raises the mean.',
    why: 'Two slow requests are enough to put `p90` at {p90} ms. The eight fast ones hide them in a mean of {mean} ms.',
  },
  'median-hides-mean': {
    goal: `Make the mean reach {meanBound} ms or more, while the median is {target} ms or less. ${MEDIAN}`,
    hint: 'Six fast requests hold the median down. The other four can be as slow as you like.',
    why: 'Six fast requests keep the median at {median} ms, however slow the rest are. The rest lift the mean to {mean} ms.',
  },
};

export type Goals = typeof GOALS;

const POSITIONS = 'Q1 is at position {q1Position} and Q3 at position {q3Position}.';
const CONVENTIONS = {
  halves:
    'Find Q1 and Q3 by halves: each is the median of one half. With an odd count, the middle value is in neither half.',
  inclusive:
    'Find Q1 and Q3 by the inclusive method, at position `{1} + f × (n − {1})`, where `f` is {0.25} or {0.75}.',
  exclusive: 'Find Q1 and Q3 by the exclusive method, at position `f × (n + {1})`, where `f` is {0.25} or {0.75}.',
  'nearest-rank':
    'Find Q1 and Q3 by nearest rank, at position `f × n` rounded up, where `f` is {0.25} or {0.75}. The median is the usual one.',
};

export type Conventions = typeof CONVENTIONS;

export const drawnKinds = {
  'shape-the-data': (facts: Facts) => {
    const { goal, hint, why } = GOALS[facts.goal as keyof Goals];
    return {
      title: 'Shape the data',
      question: [
        'Of ten requests, six took these times, in ms:',
        '`{values}`',
        `You choose the other four, from {0} to {limit} ms. ${goal}`,
      ],
      labels: { a: 'Request A', b: 'Request B', c: 'Request C', d: 'Request D' },
      mistakes: {
        'past-the-limit': 'No request may take more than {limit} ms.',
        'p90-too-high':
          '`p90` is over {target} ms. It is the second slowest of the ten, so it rises as soon as two are slow.',
        'p90-too-low':
          '`p90` is under {target} ms. It is the second slowest of the ten, so that request must take just that long.',
        'tail-too-short':
          '`p90` is where it should be. But the slowest request is not slow enough to pull the mean past it.',
        'median-fell':
          'The fifth in line is not among the slow requests, and that pulls the median down towards the mean.',
        'mean-too-close':
          'The median is among the slow requests, as it should be. But the mean is not yet {gap} ms below it.',
        'no-slow-request': 'No request reaches {target} ms, so `p90` cannot: it is one of the ten values.',
        'one-slow-request': 'Only one request reaches {target} ms, and `p90` leaves out the slowest one in ten.',
        'mean-too-high':
          '`p90` is high enough, but the mean is over {meanBound} ms. Which requests are slower than they need to be?',
        'median-rose': 'The median is over {target} ms: too few of the requests are fast.',
        'mean-too-low':
          'The median is low enough, but the mean is under {meanBound} ms. Which requests can be slower without moving the median?',
      },
      hint,
      solution: ['Many answers are right. Here is one, in order:', '`{sorted}`', why],
    };
  },
  'place-a-percentile': ({ method }: Facts) => ({
    title: 'Place the percentile',
    question: [
      'The dots are {n} latencies, already in order. Each shows its position and its value. Where does {p percentile} fall? Method: {method method}.',
    ],
    labels: { value: '{p percentile}' },
    mistakes: {
      'share-of-distance':
        'That is {p}% of the distance from the first dot to the last. A percentile counts dots, however far apart they are.',
      'other-method': 'That is where another method puts it. Check the formula for the position.',
      'no-interpolation':
        'That dot is one of the two neighbours. The position is not whole, so this method goes part of the way between them.',
      halfway:
        'Those are the right two dots, but it is not halfway. The decimal part of the position says how far to go.',
      'rounded-down': 'One dot too early. Nearest rank always rounds the position up.',
      'wrong-index': 'One dot too far. Positions count from {1}.',
      'gave-position': 'That is the position. The percentile is the latency found there.',
    },
    hint:
      method === 'nearest-rank'
        ? 'Round `f × n` up, and count that many dots from the left.'
        : `The position is \`${method === 'inclusive' ? '{1} + f × (n − {1})' : 'f × (n + {1})'}\`. Its whole part picks a dot, and its decimal part says how far to go towards the next.`,
    solution: [],
  }),
  'build-a-box': (facts: Facts) => ({
    title: 'Build the box',
    question: [
      'Build the box plot of these {n} latencies, in ms.',
      `\`${listed(facts, 'values')}\``,
      origin(facts),
      CONVENTIONS[facts.convention as keyof Conventions],
      'Each whisker ends on the last value that does not pass its fence, {1.5} interquartile ranges from the box.',
    ],
    labels: drawing.parts,
    mistakes: {
      'gave-position': 'That is the position in the sorted list. Use the latency found there.',
      unsorted: 'That comes from the list as it is written. Sort it first, as the dots are.',
      'other-convention': 'That is the quartile by another convention. Use the one that the question names.',
      'gave-mean': 'That is the mean. The line in the box is the median.',
      'off-middle': 'That value is next to the middle. The median has as many values on each side.',
      'whisker-to-fence':
        'That is the fence, and no request took that long. The whisker ends on the last real value inside it.',
      'whisker-to-outlier':
        'With the right Q1 and Q3, that value is beyond the fence, so it is an outlier. It keeps its own dot, and the whisker stops before it.',
      'whisker-too-short':
        'The whisker can go further: with the right Q1 and Q3, the next value is still inside the fence.',
      'used-range':
        'You used the whole range. The fence comes from the interquartile range, `Q3 − Q1`, and the whisker ends on a value inside it.',
    },
    hint: 'Place the box first. Its width is `Q3 − Q1`, and each fence stands {1.5} widths outside it. Then find the last dot inside each fence.',
    solution: [
      'In order, with the median at {median} ms:',
      `\`${listed(facts, 'sorted')}\``,
      facts.convention === 'halves' ? 'Q1 and Q3 are the medians of the two halves:' : POSITIONS,
      facts.convention === 'halves' && `\`${listed(facts, 'lowerHalf')} → {q1}\n${listed(facts, 'upperHalf')} → {q3}\``,
      'The interquartile range, and then the two fences:',
      '`{q3} − {q1} = {iqr}\n{q1} − {1.5} × {iqr} = {lowFence}\n{q3} + {1.5} × {iqr} = {highFence}`',
      hasOutliers(facts)
        ? `The whiskers end on the last values inside the fences. Beyond them, as outliers: \`${listed(facts, 'outliers')}\`.`
        : 'No value is beyond the fences, so there are no outliers, and the whiskers end on the minimum and the maximum.',
      hasFourParts(facts) &&
        'Each of the four parts holds about a quarter of the data. A longer part is more spread out; it does not hold more.',
    ],
  }),
} satisfies Kinds;
