// Whether the learner has been away for long enough to have gone on with the attempt on another device.

const LONGEST_HIDDEN_MS = 5 * 60_000;
/** Even a slow reader scrolls. */
const LONGEST_IDLE_MS = 10 * 60_000;
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'input', 'scroll', 'visibilitychange'];

const PRESENCE = Symbol.for('latency-lab presence');

interface Presence {
  until: number;
  wasAway: boolean;
}

/** The result stays true once it is. Pages that are given the same `keeper` go on from each other. */
export function watchAbsence(keeper: object): () => boolean {
  const presence = (Reflect.get(keeper, PRESENCE) ?? { until: Infinity, wasAway: false }) as Presence;
  Reflect.set(keeper, PRESENCE, presence);
  // By the calendar, since other clocks stop while a laptop sleeps.
  const wasAway = () => (presence.wasAway ||= Date.now() > presence.until);
  const notice = () => {
    wasAway();
    presence.until = Date.now() + (document.hidden ? LONGEST_HIDDEN_MS : LONGEST_IDLE_MS);
  };
  for (const sign of SIGNS_OF_LIFE) addEventListener(sign, notice, { capture: true, passive: true });
  notice();
  return wasAway;
}
