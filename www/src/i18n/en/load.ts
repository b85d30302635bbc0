export const load = {
  terms: (service: string, timeout: string, length: string) =>
    `A request holds a connection for ${service}\u00a0ms on average, and fails if it waits ${timeout}\u00a0s for one. Each test lasts ${length}\u00a0s.`,
  users: 'Virtual users',
  think: 'Think time (s)',
  pool: 'Connections in the pool',
  law: 'Requests per second × (mean response time + think time) ≈ users. Times are in seconds, and failures count too.',
  stall: (from: string, to: string) => `Stall the server from second ${from} to ${to}`,
  stallTerms:
    'The same stall, measured twice with no timeout. Steady arrivals send each request when the users would have sent it without the stall, reply or no reply.',
  sentInStall: 'Sent during the stall',
  usualP95: (ms: string) => `Without the stall, p95 is ${ms}.`,
  stallHides:
    'The waiting users’ p95 hides the stall. Each meets it with one request at most, and that makes under 1 in 20.',
  stallShows:
    'Here the waiting users’ p95 shows the stall too, and may even be the higher. With a long queue or think time they send so little that one slow request each makes 1 in 20, or more.',
};

export type LoadWords = typeof load;
