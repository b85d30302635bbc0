import type { Question } from '../engine/private.ts';
import { OWN_DATA } from '../engine/question.ts';
import { fingerprint } from './fingerprint.ts';

/** Tells one instructor's question from another of its kind and seed. Empty without own data. */
export const ownDataMark = (question: Question): string =>
  question.values ? `:${fingerprint(OWN_DATA.map((name) => question[name]).join(' '))}` : '';
