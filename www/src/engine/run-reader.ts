// The private call behind the run reader.
import { readTally, type TallyForm } from '../../generated/bindings.js';
import { call } from './wasm.ts';

export type { TallyForm };
export { BUSY_FROM } from '../../generated/constants.ts';

/** The run that the reader opens on, and that the lesson works through. */
export const WORKED_RUN = {
  seconds: 600,
  sent: 12_000,
  serverErrors: 36,
  timeouts: 84,
  connectionErrors: 0,
  wrongBody: 0,
  median: 210,
  databaseCpu: 55,
  poolUsed: 50,
  poolSize: 50,
  poolWaiting: 30,
  throughputGoal: 20,
  errorGoal: 0.5,
} satisfies TallyForm;

/** A finding, or the code of what is wrong with the figures. */
export const findingOf = (tally: TallyForm, medianIncludesErrors = false) =>
  call(() => readTally(tally, medianIncludesErrors));
