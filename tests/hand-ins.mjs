// Hand-in files of made-up learners, written by the product's own code without a browser.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const { outputFiles } = await build({
  stdin: {
    resolveDir: fileURLToPath(new URL('../www/src', import.meta.url)),
    contents: `export { writeHandIn } from './course/hand-in/format.ts';
      export { seedsOf } from './course/hand-in/seeds.ts';
      export { exerciseKinds, variantOf } from './engine/exercise.ts';
      export { WHOLE_ENGINE } from './engine/start.ts';`,
  },
  bundle: true,
  format: 'esm',
  loader: { '.gz': 'base64' },
  write: false,
});
const product = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
await product.WHOLE_ENGINE.load();

export const KINDS = product.exerciseKinds();

/** A question may be just a kind. */
export const assignment = (title, questions, rules) => ({
  title,
  lang: 'en',
  hasOwnVariants: true,
  rules: { tries: 'unlimited', hint: '2', solution: '3', ...rules },
  exercises: questions.map((each, seed) => {
    const question = { seed, ...(typeof each === 'string' ? { kind: each } : each) };
    return { slot: `${question.kind}:${question.seed}`, question };
  }),
});

const written = (value) => value.toFixed?.(1) ?? value;

/** Each gives the first answer of a variant. The others are right. */
const MOVES = {
  right: ({ right }) => right,
  /** Another option, or a figure far too high. */
  wrong: ({ right, options }, _, place) => options.find((option) => option !== right) ?? 987_001 + place,
  mean: (_, { values }) => values.reduce((sum, value) => sum + value) / values.length,
  seconds: ({ right }) => (right / 1000).toFixed(5),
};

/** `moves` has a text for each exercise, such as 'mean new right'. `new` takes the learner's next numbers. */
export function triesOf(set, owner, moves) {
  return moves.flatMap((text, at) => {
    const { slot, question } = set.exercises[at];
    const seeds = product.seedsOf(set, owner, set.exercises[at]);
    return (text.match(/\w+/g) ?? []).flatMap((move, place) => {
      if (move === 'new') return seeds.splice(0, 1) && [];
      const { answers, given } = product.variantOf({ ...question, seed: seeds[0] });
      const reply = (answer) =>
        (answer === answers[0] ? MOVES[move] : MOVES.right)(answer, Object.fromEntries(given), place);
      const replies = Object.fromEntries(answers.map((answer) => [answer.name, written(reply(answer))]));
      return { slot, seed: seeds[0], replies, notation: 'en', at: 1000 * at + place };
    });
  });
}

/** As Playwright's `setInputFiles` takes it. */
export const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

export function handIn(set, name, moves, { as = `${name}.json`, hour = 10, drawnFor, tries } = {}) {
  const savedAt = new Date(Date.UTC(2026, 2, 9, hour)).toISOString();
  const work = { name, drawnFor, tries: tries ?? triesOf(set, { name, drawnFor }, moves) };
  return file(as, product.writeHandIn({ ...work, savedAt, assignment: set }));
}
