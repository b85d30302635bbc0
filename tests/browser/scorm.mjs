// The course's packages, and the parts of a lesson in one.
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { siteUrl } from './support.mjs';

export const LESSON = 'computing-percentiles.html';

export const packaged = (name) => readFileSync(new URL(siteUrl(`dist/scorm/${name}.zip`)));
export const course = (language) => packaged(`latency-lab-${language}`);

/** A package's files, with the lesson's HTML edited. */
export function changed(zip, edit) {
  const files = unzipSync(zip);
  return { ...files, [LESSON]: strToU8(edit(strFromU8(files[LESSON]))) };
}

export const byHand = (frame, index = 0) => frame.locator('latency-exercise[kind=percentile-by-hand]').nth(index);
export const standing = (frame) => frame.locator('.standing');
export const marksOf = ({ saved: { core } }) => [core.score.raw, core.lesson_status];
export const resultsOf = (lms) => lms.saved.interactions.map(({ result }) => result);
