// What became of a commit's request. Moodle's API may not say, but the browser times each request of Moodle's page.

/** Undefined where the browser does not show it. */
export type Fate = 'answered' | 'lost' | undefined;

const PATIENCE_MS = 1000;
/** Moodle redraws its contents after each commit. */
const OTHER_REQUEST = '/prereqs.php';

type Timing = PerformanceEntry & Partial<PerformanceResourceTiming>;

function fateOf({ initiatorType, redirectEnd, responseStatus }: Timing): Fate {
  // A redirect leads to the page for signing in.
  if (redirectEnd) return 'lost';
  if (responseStatus) return responseStatus < 400 ? 'answered' : 'lost';
  // Some browsers give no status at all, and none need wait for a beacon's.
  return responseStatus === 0 && initiatorType !== 'beacon' ? 'lost' : undefined;
}

/** Runs `commit`, and follows the first request that it makes to the origin of `player`. */
export function witness(player: typeof window, commit: () => void): Promise<Fate> {
  const { performance, origin } = player;
  return new Promise((resolve) => {
    const start = performance.now();
    const isCommit = ({ name, initiatorType = '', startTime }: Timing) =>
      ['xmlhttprequest', 'beacon'].includes(initiatorType) &&
      name.startsWith(`${origin}/`) &&
      !name.includes(OTHER_REQUEST) &&
      startTime >= start &&
      startTime <= end;
    const observer = new player.PerformanceObserver((list) => {
      const request = list.getEntries().find(isCommit);
      if (request) resolve(fateOf(request));
    });
    observer.observe({ type: 'resource' });
    commit();
    const end = performance.now();
    setTimeout(() => {
      observer.disconnect();
      resolve(undefined);
    }, PATIENCE_MS);
  });
}
