import type { CardSlip, Deck } from '../../engine/cards.ts';

export const cards = {
  deck: 'Cards: made-up latencies, in ms',
  decks: { even: 'Eight', odd: 'Nine', tricky: 'Tricky' } satisfies Record<Deck, string>,
  stepOf: (step: string, steps: string) => `Step ${step} of ${steps}`,
  steps: {
    sort: {
      title: 'Sort the cards',
      task: 'Put the fastest on the left. Drag a card, or tap it and then tap its new place. On a keyboard, the arrow keys move it.',
    },
    halve: {
      title: 'Cut the row in half',
      task: 'Slide the scissors until there are as many cards on each side. You can cut between two cards or through one. The small numbers are positions.',
    },
    quarter: {
      title: 'Cut each half in half',
      task: 'Slide one pair of scissors to the middle of the lower half, and the other to the middle of the upper half.',
    },
    quartiles: {
      title: 'Read the quartiles',
      task: 'Each cut has a value: that of the card under it, or halfway between the two cards beside it. Drag Q1, Q2 and Q3 to their values, or type them.',
    },
    fence: {
      title: 'Put up the fence',
      task: (q1: string, q3: string, reach: string) =>
        `The box runs from Q1, at ${q1}, to Q3, at ${q3}. Its length is the interquartile range: type it. Then place the upper fence, ${reach} interquartile ranges past Q3.`,
    },
    whiskers: {
      title: 'Draw the whiskers',
      task: 'Stretch each whisker from the box to the furthest card that does not pass its fence.',
    },
    outliers: { title: 'Mark the outliers', task: 'Choose every card that lies beyond a fence.' },
    rules: {
      title: 'Compare the rules',
      task: 'You built the first box, by halves. Other books and programs cut the same cards in slightly different places. None is wrong, so say which you use.',
    },
  },
  check: 'Check',
  next: 'Next step',
  sortForMe: 'Sort them for me',
  showMe: 'Show me',
  restart: 'Start again',
  row: 'The cards, from left to right',
  cardAt: (ms: string, position: string) => `${ms}, at position ${position}`,
  positions: 'The cards’ positions.',
  cuts: {
    middle: 'Middle cut',
    lower: 'Lower half',
    upper: 'Upper half',
    on: (ms: string, position: string) => `through ${ms}, at position ${position}`,
    between: (before: string, after: string) => `between ${before} and ${after}`,
    at: (quartile: string, position: string) => `${quartile} cuts at ${position}.`,
  },
  fields: {
    q1: 'Q1',
    median: 'Q2 (median)',
    q3: 'Q3',
    range: 'Interquartile range',
    fence: 'Upper fence',
    lowWhisker: 'Lower whisker',
    highWhisker: 'Upper whisker',
  },
  fence: 'Fence',
  whisker: 'Whisker',
  outliers: 'Outliers',
  notPlaced: 'not placed yet',
  axis: 'Each dot is a card, at its value in ms.',
  brokenAxis: 'The axis is cut short before the last.',
  everyBox: 'One box for each rule. The table that follows has their figures.',
  right: {
    sort: 'Sorted. Now each card has a position, and quartiles are found by counting positions.',
    evenHalves: 'Two equal halves. This cut is the median, also called Q2.',
    oddHalves: 'The middle card is the median, also called Q2. It belongs to neither half.',
    quarter: 'Four parts with the same number of cards. The three cuts are the quartiles.',
    quartiles: (lengths: string) =>
      `The box holds the middle half of the cards. The four parts have equal counts, yet they are ${lengths}\u00a0ms long.`,
    fence: 'The lower fence stands as far below Q1. Most charts use the fences without drawing them.',
    fenceBelowZero: 'The lower fence stands as far below Q1. Here that is under zero, so no card can pass it.',
    whiskers: 'Both whiskers end on times that were really measured.',
    slowOutlier: (ms: string) => `The box is complete. ${ms} is drawn apart, not deleted: someone waited that long.`,
    fastOutlier: (ms: string) =>
      `The box is complete. An outlier can be fast too: ${ms} might be a cached reply, or a quick error.`,
  },
  slips: {
    missing: 'This has no value yet. Type a number, or drag its handle if it has one.',
    descending: 'They run from slowest to fastest. Positions count from the fastest, so it goes on the left.',
    'sorted-as-text': 'That is the order of their first digits, as in a dictionary. Compare the whole numbers.',
    'out-of-order': (first: string, second: string) => `${first} stands before ${second}, but it is larger.`,
    uneven: (before: string, after: string) =>
      `Count the cards: ${before} to the left of the cut and ${after} to the right. The counts must match, whatever the values.`,
    'no-middle-gap': (before: string, after: string) =>
      `That leaves ${before} and ${after}. An odd number of cards has no middle gap, so cut through the middle card.`,
    'outside-half': 'This cut is not inside its half.',
    'kept-middle-card': 'You counted the median in this half. Some books do, but here it belongs to neither.',
    'gave-position': 'That is the position of the cut. The quartile is the time there: look at the cards.',
    'gave-neighbour': 'That is one of the two cards beside the cut. Go halfway between them.',
    'gave-mean': 'That is the mean of all the cards. The median looks only at the middle of the row.',
    'split-range': 'You split the distance from the fastest to the slowest. Quartiles split the number of cards.',
    'other-convention': (rule: string) => `That is what the rule ${rule} gives. Here, read the value at your own cut.`,
    'not-at-cut': 'Find its cut in the row. Take the card under it, or add the two beside it and divide by two.',
    'whole-range': 'That is the whole range, from the fastest to the slowest. Measure only the box.',
    'not-box-length': 'Subtract Q1 from Q3.',
    'only-reach': 'That is how far the fence is from the box. Now add it to Q3.',
    'one-range': (reach: string) => `You added the interquartile range once. Add it ${reach} times.`,
    'from-elsewhere': 'The distance is right, but measure it from Q3, the upper end of the box.',
    'scaled-quartile': (reach: string) =>
      `You multiplied Q3 by ${reach}. Multiply the interquartile range, and add that to Q3.`,
    'not-fence': (reach: string) => `Multiply the interquartile range by ${reach}, and add the result to Q3.`,
    'whisker-to-fence': 'That is the fence, and no request took that long. Come back to the last card before it.',
    'whisker-to-outlier': 'That card is beyond the fence. The whisker stops at the last one that is not.',
    'not-a-card': 'No card has that value. A whisker always ends on one.',
    'stops-short': 'On this side there is a card further out that does not pass the fence.',
    'missed-outlier': 'A card beyond a fence is still unmarked. Look on both sides.',
    'inside-fences': (ms: string) => `${ms} lies between the fences, so it is not an outlier.`,
    'on-fence': (ms: string) => `${ms} is exactly on the fence. An outlier has to be beyond it.`,
  } satisfies Record<CardSlip['code'], unknown>,
};

export type CardsWords = typeof cards;
