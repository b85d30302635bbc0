export const fanOut = {
  calls: 'Calls per page',
  share: 'Slow calls (%)',
  percent: (figure: string) => `${figure}%`,
  ofPagesWait: 'of pages wait for at least one slow call.',
  needsBoth: 'Give the calls per page, and the percentage of calls that are slow.',
  picture: (waiting: string, all: string) => `Pages that wait: about ${waiting} in ${all}.`,
  fates: { waits: 'Waits', loads: 'Does not wait', claimed: 'Does not wait, though adding says so' },
  allFast: 'Pages whose calls are all fast:',
  theRest: 'The other pages wait:',
  adding: 'Adding the probabilities would claim:',
  impossible: 'No share can be more than all the pages.',
  countsTwice: 'Adding counts a page with two slow calls twice, so it comes out too high.',
  model: 'This is a model: a page waits for all its calls, and each is slow or fast independently of the others.',
};

export type FanOutWords = typeof fanOut;
