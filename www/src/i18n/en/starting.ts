// What has to be said before anything else has arrived, or when it cannot.
export const starting = {
  loading: 'Loading…',
  notDownloaded: 'This part could not be downloaded. Check your connection.',
  willRetry: 'It will be tried again. If it keeps failing, reload the page.',
  retry: 'Try again',
  needsScripts: 'This page needs JavaScript.',
  unavailable:
    'The calculator could not start: WebAssembly is blocked here, or the browser is too old. Try an up-to-date browser, or open the page on its own.',
};

export type StartingWords = typeof starting;
