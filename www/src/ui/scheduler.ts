// Decides when drawing and other heavy work happens, so that what can be seen comes first and no task stalls the page.

/** Reads the page and returns the work that changes it, or nothing if that work is no longer needed. */
export type Job = () => (() => void) | undefined;

/** After this long, the rest of a batch waits for later turns. */
const BATCH_MS = 25;
/** Changes that come closer together than this, as in a drag, leave no pause. */
const PAUSE_MS = 60;
/** A hidden tab or frame is never painted, so a turn waits no longer than this. */
const UNPAINTED_MS = 100;

const batch = new Set<Job>();
const queue = new Set<Job>();
const paused = new Set<Job>();
let pause: ReturnType<typeof setTimeout> | undefined;
let isTurnComing = false;
let isTurnUnderWay = false;

/** One job's failure is reported as uncaught, and does not stop the others. */
function guarded<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

/** Before the next paint. The jobs of a batch all read before any of them writes, so the page is laid out once. */
export function atOnce(job: Job): void {
  // What a turn renders has used up its task already.
  if (isTurnUnderWay) return inTurn(job);
  if (batch.size === 0) queueMicrotask(runBatch);
  batch.add(job);
}

function runBatch(): void {
  const jobs = [...batch];
  batch.clear();
  const planned = jobs.map((job) => ({ job, work: guarded(job) }));
  const deadline = performance.now() + BATCH_MS;
  for (const { job, work } of planned) {
    if (!work) continue;
    if (performance.now() < deadline) guarded(work);
    else inTurn(job);
  }
}

/** In a task of its own, after the work before it has been painted. */
export function inTurn(job: Job): void {
  queue.add(job);
  if (isTurnComing) return;
  isTurnComing = true;
  afterPaint(takeTurn);
}

function takeTurn(): void {
  isTurnUnderWay = true;
  setTimeout(() => (isTurnUnderWay = false));
  for (const job of queue) {
    queue.delete(job);
    const work = guarded(job);
    if (!work) continue;
    guarded(work);
    break;
  }
  isTurnComing = queue.size > 0;
  if (isTurnComing) afterPaint(takeTurn);
}

function afterPaint(callback: () => void): void {
  const frame = requestAnimationFrame(() => {
    clearTimeout(unpainted);
    setTimeout(callback);
  });
  const unpainted = setTimeout(() => {
    cancelAnimationFrame(frame);
    callback();
  }, UNPAINTED_MS);
}

/** In turn, once such jobs have stopped arriving. */
export function afterPause(job: Job): void {
  paused.add(job);
  clearTimeout(pause);
  pause = setTimeout(() => {
    paused.forEach((each) => inTurn(each));
    paused.clear();
  }, PAUSE_MS);
}
