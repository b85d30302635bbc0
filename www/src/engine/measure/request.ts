// One guarded request: without cookies, past the cache, to no other address, and timed to the last byte.
import type { Outcome } from '../../../generated/bindings.js';
import { simulatedFetch } from './simulated.ts';
import type { Target } from './target.ts';
import { isRevealed, totalOf, watchTiming } from './timing.ts';

export interface Reply {
  outcome: Outcome;
  /** Why it is no success: a status outside 2xx, a redirect, nothing readable, a body cut off, or the timeout. */
  fault?: 'status' | 'redirect' | 'no-response' | 'cut-off' | 'timeout';
  /** In ms since 1970. */
  start: number;
  /** To the last byte, and null where none came. Where there is `timing`, it leaves out waits inside the browser. */
  ms: number | null;
  /** From the call to the last byte. */
  wholeMs?: number;
  status: number | null;
  /** Only those that the browser lets a page read. */
  headers: Headers | null;
  /** Of the body, after decompression. */
  bytes: number;
  /** Null where the browser hides the phases and sizes. */
  timing: PerformanceResourceTiming | null;
}

export interface SendOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** Gets the body, which is otherwise dropped. What it throws ends the request, and `send` rejects with it. */
  onChunk?: (chunk: Uint8Array) => void;
}

export const GUARDED = { credentials: 'omit', cache: 'no-store', referrerPolicy: 'no-referrer' } as const;

export const now = (): number => performance.timeOrigin + performance.now();

/** To the microsecond, which is finer than any of these clocks and leaves no binary noise. */
const tidy = (ms: number) => Math.round(1000 * ms) / 1000;

/** Random, so that two copies of the script on one page do not give their requests the same name. */
let serial = Math.random();

/** Rejects only when `signal` aborts or `onChunk` throws. A request that goes wrong is a `Reply` too. */
export async function send(target: Target, { timeoutMs, signal, onChunk }: SendOptions): Promise<Reply> {
  signal?.throwIfAborted();
  const { method, header, simulated } = target;
  // A fragment is never sent, and tells this request's timing from that of others to the same address.
  const name = `${target.url}#${(serial += 1)}`;
  const watch = globalThis.location && !simulated ? watchTiming(name) : undefined;
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, timeoutMs);
  signal?.addEventListener('abort', end);

  const began = performance.now();
  const start = performance.timeOrigin + began;
  const reply: Reply = { outcome: 'failed', start, ms: null, status: null, headers: null, bytes: 0, timing: null };
  const broken = (fault: Reply['fault']): Reply => {
    signal?.throwIfAborted();
    return ending.signal.aborted ? { ...reply, outcome: 'timeout', fault: 'timeout' } : { ...reply, fault };
  };
  try {
    const headers: [string, string][] = header ? [[header.name, header.value]] : [];
    const played = simulated && simulatedFetch(simulated, method, ending.signal);
    // Permission and the token are for one address, so a redirect is not followed.
    const asked =
      played?.response ?? fetch(name, { ...GUARDED, method, headers, redirect: 'manual', signal: ending.signal });
    const response = await asked.catch(() => undefined);
    if (!response) return broken('no-response');
    if (response.type === 'opaqueredirect') return { ...reply, fault: 'redirect' };
    reply.status = response.status;
    reply.headers = response.headers;

    for (const reader = response.body?.getReader(); reader;) {
      const chunk = await reader.read().catch(() => undefined);
      if (!chunk) return broken('cut-off');
      if (chunk.done) break;
      reply.bytes += chunk.value.length;
      onChunk?.(chunk.value);
    }
    // A busy page wakes late, which is no part of a simulated endpoint's time.
    const elapsed = played?.delay ?? performance.now() - began;
    const entry = await watch?.entry();
    reply.timing = entry && isRevealed(entry) ? entry : null;
    reply.wholeMs = tidy(entry?.duration || elapsed);
    reply.ms = reply.timing ? tidy(totalOf(reply.timing)) : reply.wholeMs;
    return response.ok ? { ...reply, outcome: 'ok' } : { ...reply, fault: 'status' };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
    watch?.stop();
    end();
  }
}
