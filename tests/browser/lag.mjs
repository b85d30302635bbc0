/**
 * Runs in the page. Whatever the page leaves for later comes `ms` later still, as it may on a busy machine, so that
 * a test that reads too early fails every time and not once in a while. A chart in view is left for later only when it
 * follows a file or slower charts.
 */
export function lag(ms) {
  const { setTimeout: later } = window;
  const late =
    (callback) =>
    (...given) =>
      void later(callback, ms, ...given);

  // The scheduler's turns are short timers. Longer timers are deadlines, which tests rely on.
  window.setTimeout = (callback, delay = 0, ...given) => later(callback, delay <= 100 ? delay + ms : delay, ...given);

  for (const name of ['IntersectionObserver', 'ResizeObserver']) {
    window[name] = class extends window[name] {
      constructor(callback, options) {
        super(late(callback), options);
      }
    };
  }

  for (const [owner, name] of [
    [window.WebAssembly, 'instantiate'],
    [Blob.prototype, 'arrayBuffer'],
    [Blob.prototype, 'text'],
  ]) {
    const promising = owner[name];
    owner[name] = async function (...given) {
      await new Promise((wake) => later(wake, ms));
      return promising.apply(this, given);
    };
  }

  // A toggle does not leave its shadow root, so it is held back at each listener.
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const hear = (event) => (listener.handleEvent ?? listener).call(listener, event);
    const held = (event) => late(hear)(Object.defineProperty(event, 'target', { value: event.target }));
    return addEventListener.call(this ?? window, type, type === 'toggle' ? held : listener, options);
  };
}
