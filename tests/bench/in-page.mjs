// The measurements, which run in the browser. run.mjs bundles this with the peers.
export { againstPeers } from './peers.mjs';

const playground = () => document.querySelector('latency-playground');
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** Resolves once a file that is picked from now on has been read and drawn. */
export async function watchLoading() {
  const longTasks = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: 'longtask' });
  const next = (target, type) =>
    new Promise((wake) => target.addEventListener(type, wake, { once: true, capture: true }));
  const memoryBefore = window.engineMemory.buffer.byteLength;
  await next(playground().shadowRoot, 'change');
  const start = performance.now();
  const { detail } = await next(playground(), 'latency-change');
  const ms = performance.now() - start;
  await pause(3000);
  observer.disconnect();
  const bytesEach = (window.engineMemory.buffer.byteLength - memoryBefore) / detail.counts.total;
  return { ms, requests: detail.counts.total, longestTask: Math.max(0, ...longTasks), bytesEach };
}

/** From the click until every part has rendered and the page is laid out. */
export async function switchMethods() {
  const root = playground().shadowRoot;
  const times = [];
  for (let round = 0; round < 30; round += 1) {
    await pause(50);
    const start = performance.now();
    root.querySelectorAll('input[name=method]')[(round + 1) % 3].click();
    await playground().updateComplete;
    for (const part of root.querySelectorAll('*')) if (part.updateComplete) while (!(await part.updateComplete));
    playground().getBoundingClientRect();
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  return { median: times[15], worst: times.at(-1) };
}
