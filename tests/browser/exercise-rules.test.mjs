// An instructor's rules: how many tries, and when the hint and the solution show.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rightReplies, solve, submit } from './answering.mjs';
import { SCRIPT, visitHost } from './elements.mjs';
import { assertUsable, becomes, frozen, PHONE, says, visit } from './support.mjs';

const withExercise = (attributes, steps) =>
  visitHost(`${SCRIPT}<latency-exercise seed="7" ${attributes}></latency-exercise>`, async (page) => {
    const exercise = page.locator('latency-exercise');
    await exercise.locator('h3').waitFor();
    await steps(exercise, page);
  });

let wrong = 9000;
async function miss(exercise, times = 1) {
  for (let count = 0; count < times; count += 1) await submit(exercise, { value: String((wrong += 1)) });
}

const feedback = (exercise) => exercise.locator('[part=feedback]');
const lastTry = (exercise) => exercise.evaluate(({ lastTry: { earned, hadSolution } }) => ({ earned, hadSolution }));

/** Which of the helps are there. */
const helps = (exercise) =>
  exercise.evaluate(({ shadowRoot: root }) =>
    [
      root.textContent.includes('Hint:') && 'hint',
      root.querySelector('[data-section=steps]') && 'steps',
      root.querySelector('[data-section=solution], [data-drawing=solved]') && 'solution',
    ]
      .filter(Boolean)
      .join(' '),
  );

async function assertClosed(exercise) {
  await exercise.locator('.closed').waitFor();
  assert.equal(await exercise.locator('button, input:not([readonly], :disabled)').count(), 0);
}

for (const [rules, afterEachMiss] of [
  ['', ['', 'steps', 'hint steps', 'hint steps solution']],
  ['hint="0" solution="2"', ['hint steps', 'hint steps', 'hint steps solution']],
  ['hint="1" solution="end"', ['', 'hint steps', 'hint steps', 'hint steps', 'hint steps']],
  ['hint="never" solution="1"', ['', 'solution']],
  ['tries="2"', ['', 'steps', 'solution']],
  ['tries="4" hint="never" solution="end"', ['', '', '', '', 'solution']],
  ['tries="1" solution="never" kind="place-a-percentile"', ['', '']],
]) {
  test(`with ${rules || 'no rules'}, each help comes at its miss`, () =>
    withExercise(rules, async (exercise) => {
      for (const [misses, expected] of afterEachMiss.entries()) {
        if (misses) await miss(exercise);
        await becomes(() => helps(exercise), expected);
      }
      if (rules.includes('tries')) await assertClosed(exercise);
    }));
}

test('only a new wrong answer costs a try, and neither new numbers nor Undo gives one back', () =>
  withExercise('tries="3"', async (exercise, page) => {
    for (const value of ['abc', '9000', '9000']) await submit(exercise, { value });
    await says(exercise.locator('.tries'), /Tries left: 2 of 3/);
    await exercise.locator('[name=another]').click();
    await miss(exercise);
    await exercise.locator('[name=undo]').click();
    await says(exercise.locator('.tries'), /1 of 3/);
    await miss(exercise);
    await assertClosed(exercise);
    await says(exercise.locator(':focus'), /No tries are left.*go through the solution/);
    await page.evaluate(() => addEventListener('latency-answer', () => (window.wasHeard = true)));
    await exercise.locator('[name=value]').press('Enter');
    await exercise.evaluate((element) => (element.lang = 'es'));
    await says(feedback(exercise), /No quedan intentos/);
    assert.equal(await page.evaluate(() => window.wasHeard), undefined);
  }));

test('a page’s count may come at any time and never falls, and what it knows as solved stays open', () =>
  withExercise('tries="3" solution="never"', async (exercise) => {
    const set = (properties) => exercise.evaluate((element, given) => void Object.assign(element, given), properties);
    await set({ triesUsed: 1 });
    await miss(exercise);
    await set({ triesUsed: 0 });
    await set({ seed: 8 });
    await says(exercise.locator('.tries'), /1 of 3/);
    await set({ triesUsed: 3 });
    await assertClosed(exercise);
    await set({ wasSolved: true });
    await says(exercise.locator('.tries'), /You have solved it/);
    await set({ wasSolved: false, seed: 9, triesUsed: 0 });
    await says(exercise.locator('.tries'), /3 of 3/);
  }));

test('practice after solving does not close the exercise', () =>
  withExercise('tries="1"', async (exercise) => {
    await solve(exercise);
    await exercise.locator('[name=another]').click();
    await miss(exercise, 2);
    await says(feedback(exercise), /Hint/);
    await says(exercise.locator('.tries'), /You have solved it/);
    assert.equal(await exercise.locator('.closed').count(), 0);
  }));

test('an early solution spends the numbers, and the next answer is known to have had it', () =>
  withExercise('solution="1" tries="5"', async (exercise) => {
    await miss(exercise);
    assert.deepEqual(await lastTry(exercise), { earned: false, hadSolution: false });
    await says(feedback(exercise), /The solution has been shown.*remaining tries/);
    await solve(exercise);
    assert.deepEqual(await lastTry(exercise), { earned: false, hadSolution: true });
  }));

for (const solution of ['end', 'never']) {
  test(`with the solution at “${solution}”, spent numbers claim none and a right answer to them opens none`, () =>
    withExercise(`solution="${solution}" hint="never"`, async (exercise) => {
      await miss(exercise, 3);
      await solve(exercise);
      await says(feedback(exercise), /Correct! ?After 3 wrong answers, these numbers no longer count/);
      assert.deepEqual([await lastTry(exercise), await helps(exercise)], [{ earned: false, hadSolution: false }, '']);

      await exercise.locator('[name=another]').click();
      await solve(exercise);
      assert.deepEqual(await lastTry(exercise), { earned: true, hadSolution: false });
      await becomes(() => helps(exercise), solution === 'end' ? 'solution' : '');
      if (solution === 'never') return;
      await exercise.locator('[data-section=solution] > summary').click();
      await says(exercise.locator('[name=another]'), /New numbers/);
      await solve(exercise);
      assert.deepEqual(await lastTry(exercise), { earned: false, hadSolution: true });
    }));
}

test('a closed drawing cannot be moved', () =>
  withExercise('kind="place-a-percentile" tries="1" solution="never"', async (exercise) => {
    await submit(exercise, { value: '1' });
    await assertClosed(exercise);
    await exercise.getByRole('slider').press('End');
    assert.equal(await exercise.locator('[name=value]').inputValue(), '1');
  }));

test('a bad rule is named and left out, and a printed key ignores the rules', () =>
  withExercise('tries="0" solution="never" sheet="key"', async (exercise) => {
    await says(exercise.locator('.bad-setting'), /tries/);
    assert.equal(await helps(exercise), 'solution');
  }));

const KEPT = 'dist/embed.html#widget=exercise&lang=ar&kind=which-call&seed=7&tries=2&keep=tries';

test('with keep, the tries outlast a reload', () =>
  visit(KEPT, PHONE, async (page) => {
    const exercise = page.locator('latency-exercise');
    const right = await rightReplies(exercise);
    await submit(exercise, { ...right, value: '9001' });
    await exercise.locator('[name=another]').click();
    await page.reload();
    await says(exercise.locator('.tries'), /1 من 2/);
    await assertUsable(page);
    await submit(exercise, { ...right, value: '9002' });
    await assertClosed(exercise);
    await page.reload();
    await assertClosed(exercise);
    await assertUsable(page);
  }));

test('kept tries of format 1 open whole', () =>
  visit(KEPT, { stored: { sessionStorage: JSON.parse(frozen('work-1-tries.json')) } }, async (page) => {
    await says(page.locator('.tries'), /1 من 2/);
    assert.equal(await page.locator('[name=value]').inputValue(), '9001');
  }));
