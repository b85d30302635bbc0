import { stallFigures } from '../../src/engine/load.ts';
import { BUSY_FROM, findingOf, WORKED_RUN, type TallyForm } from '../../src/engine/run-reader.ts';
import { FIRST_CHOICES, RANGES } from '../../src/widgets/load-model/choices.ts';
import type { Lesson } from '../lesson.ts';

const USERS = { users: 100, response: 0.2, think: 4.8 };

function read(tally: TallyForm) {
  const finding = findingOf({ serverErrors: 0, timeouts: 0, connectionErrors: 0, wrongBody: 0, ...tally });
  if (typeof finding === 'string') throw new Error(`The lesson's run is refused: ${finding}`);
  return finding;
}

/** Each user sends one request in a cycle of this many seconds. */
const rateOfUsers = (seconds: number) => read({ seconds, sent: USERS.users }).offered;

export const lesson: Lesson = () => {
  const { successes, offered, rates } = read(WORKED_RUN);
  const { waiting, steady } = stallFigures(FIRST_CHOICES);
  return {
    figures: {
      ...WORKED_RUN,
      ...USERS,
      successes,
      offered,
      throughput: rates.throughput ?? NaN,
      errorRate: rates.errorRate ?? NaN,
      timeoutSeconds: 5,
      busy: BUSY_FROM,
      paced: rateOfUsers(USERS.response + USERS.think),
      unpaced: rateOfUsers(USERS.response),
      firstUsers: FIRST_CHOICES.users,
      firstThink: FIRST_CHOICES.think,
      firstPool: FIRST_CHOICES.pool,
      mostUsers: RANGES.users[1],
      waitingSent: waiting.stall?.sent,
      steadySent: steady.stall?.sent,
      waitingP95: waiting.p95,
      steadyP95: steady.p95,
    },
    blocks: {
      guess: { prediction: 3 },
      model: { element: 'latency-load-model', attributes: {} },
      reader: { element: 'latency-run-reader', attributes: { 'data-guided': '' } },
    },
    exercises: [
      { kind: 'judge-a-run', seed: 0 },
      { kind: 'write-a-finding', seed: 0, succeeds: 'report-a-finding' },
    ],
  };
};
