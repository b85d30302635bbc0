import assert from 'node:assert/strict';
import { test } from 'node:test';
import { submit } from './answering.mjs';
import { SCRIPT, visitHost } from './elements.mjs';
import { assertUsable, becomes, PHONE, says } from './support.mjs';

/** The inclusive p95 of the ten values: position 9.55, between 14 and 250. */
const HOST = `${SCRIPT}<latency-exercise keep seed="0"></latency-exercise>
<script>heard = []; addEventListener('latency-answer', ({ detail }) => heard.push(detail.earned))</script>`;

const marks = (exercise) =>
  exercise.locator('[data-step]').evaluateAll((all) => all.map((each) => each.dataset.mark ?? null));

test('a miss opens the steps, and an early slip is told once and carried forward', () =>
  visitHost(
    HOST,
    async (page) => {
      const exercise = page.locator('latency-exercise');
      const feedback = exercise.locator('[part=feedback]');
      await exercise.locator('[name=value]').waitFor();
      assert.deepEqual(await marks(exercise), []);
      await submit(exercise, { value: '13.55' });
      await becomes(() => marks(exercise), [null, null, null]);

      await submit(exercise, { stepPosition: '8.55', stepLower: '13', stepUpper: '14' });
      await becomes(() => marks(exercise), ['counted-from-zero', 'follows', 'follows']);
      await says(feedback, /^ ?The position ?You left out the 1.*What you did after that is sound(?!.*Hint)/);
      assert.equal(await exercise.locator('button[type=submit]').count(), 1);
      await assertUsable(page);

      await submit(exercise, { stepPosition: '9.55', stepLower: '14', stepUpper: '250', value: '' });
      await says(feedback, /Right so far/);
      await submit(exercise, { value: '143.8' });
      await becomes(() => marks(exercise), ['right', 'right', 'right']);
      assert.deepEqual(await page.evaluate(() => window.heard), [false, true]);
    },
    PHONE,
  ));

test('steps keep their marks after a reload, and their values in another notation', () =>
  visitHost(HOST, async (page) => {
    const exercise = page.locator('latency-exercise');
    await submit(exercise, { value: '132' });
    await submit(exercise, { stepPosition: '9.55', stepLower: '14.000' });
    await submit(exercise, { stepUpper: '250' });
    await becomes(() => marks(exercise), ['right', 'right', 'halfway']);
    await page.reload();
    await becomes(() => marks(exercise), ['right', 'right', 'halfway']);
    await exercise.evaluate((element) => (element.lang = 'es'));
    await becomes(() => exercise.locator('[name=stepLower]').inputValue(), '14,000');
    await says(exercise.locator('[part=feedback]'), /punto medio/);
  }));
