export const waterfall = {
  line: 'A line from curl -w, in seconds',
  phases: 'Phases of the request',
  modelledPhases: 'Phases: modelled, not measured',
  dns: 'DNS lookup',
  tcp: 'TCP connection',
  tls: 'TLS handshake',
  waiting: 'Waiting',
  download: 'Download',
  tools: 'What each tool would report',
  roundTrip: 'Round-trip time (ms)',
  connection: 'Connection',
  new: 'New',
  reused: 'Reused',
  floor: 'Estimated floor for the first byte:',
  modelled: 'This is a model. TCP, TLS and waiting take one round trip each; a reused connection skips set-up.',
  back: 'Back to the measurement',
  alreadyOpen: 'This request opened no connection, so its round-trip time cannot be estimated.',
};

export type WaterfallWords = typeof waterfall;
