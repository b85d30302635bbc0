// Whether the LMS's server can be reached. A commit says "true" offline, and `navigator.onLine` on a dead network.

const PATIENCE_MS = 10_000;

let canAsk = location.protocol.startsWith('http');
document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
  if (effectiveDirective === 'connect-src') canAsk = false;
});

/** Asks for a byte of this very page, and takes any answer but a server's error. */
export async function canReachServer(): Promise<boolean> {
  if (!canAsk) return navigator.onLine;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { status, body } = await fetch(location.href, {
      headers: { range: 'bytes=0-0' },
      cache: 'no-store',
      redirect: 'manual',
      signal,
    });
    void body?.cancel().catch(() => {});
    return status < 500;
  } catch {
    return !canAsk && navigator.onLine;
  }
}
