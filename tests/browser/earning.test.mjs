// A tick means that the learner did it on their own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { missUntilShown, rightReplies, solve, submit } from './answering.mjs';
import { SCRIPT, visitHost } from './elements.mjs';
import { seedsIn } from './lms.mjs';
import { assertUsable, becomes, eventually, frozen, PHONE, says, visit } from './support.mjs';
import { inTabs } from './tabs.mjs';

const lesson = (name) => `/dist/lessons/en/${name}.html`;
const byHand = (page) => page.locator('latency-exercise[kind=percentile-by-hand]').first();
const feedback = (exercise) => exercise.locator('[part=feedback]');
const meter = (page) => page.locator('.meter').first();

const LISTENER = `<script>heard = []; addEventListener('latency-answer', ({ detail }) => heard.push([detail.correct, detail.earned]))</script>`;
const lastHeard = (page) => page.evaluate(() => window.heard.at(-1));

test('a copied solution is correct but not earned, and a locked variant then offers new numbers', () =>
  visitHost(`${SCRIPT}${LISTENER}<latency-exercise seed="7" lock="data"></latency-exercise>`, async (page) => {
    const exercise = page.locator('latency-exercise');
    await submit(exercise, { value: '9000' });
    assert.equal(await exercise.locator('[name=another]').count(), 0);
    await missUntilShown(exercise);
    await solve(exercise);
    await says(feedback(exercise), /Correct!.*no longer count/);
    assert.deepEqual(await lastHeard(page), [true, false]);

    await exercise.getByRole('button', { name: 'New numbers' }).click();
    await becomes(() => exercise.locator('[name=another]').count(), 0);
    await solve(exercise);
    await becomes(() => lastHeard(page), [true, true]);

    await exercise.locator('[name=undo]').click();
    await says(feedback(exercise), /no longer count/);
    await exercise.locator('button[type=submit]').click();
    await becomes(() => lastHeard(page), [true, false]);
  }));

test('trying each option earns nothing, while a typed figure may be missed twice', () =>
  visitHost(`${SCRIPT}${LISTENER}<latency-exercise kind="which-call"></latency-exercise>`, async (page) => {
    const exercise = page.locator('latency-exercise');
    for (const value of ['1', '2', '173.2']) await submit(exercise, { call: 'inclusive', value });
    await becomes(() => lastHeard(page), [true, true]);

    await exercise.locator('[name=another]').click();
    await says(feedback(exercise), /^$/);
    await submit(exercise, { ...(await rightReplies(exercise)), call: 'default' });
    await says(feedback(exercise), /After a wrong choice/);
    await solve(exercise);
    await becomes(() => lastHeard(page), [true, false]);
  }));

test('a solution seen in one tab counts in no other, nor after a reload or a reset', () =>
  inTabs({}, async (openTab) => {
    const page = await openTab(lesson('computing-percentiles'));
    const seen = await rightReplies(byHand(page));
    const seed = await byHand(page).getAttribute('seed');
    const begun = await openTab(lesson('computing-percentiles'));
    await byHand(begun).locator('[name=value]').fill('1');
    assert.equal(await byHand(begun).getAttribute('seed'), seed);

    await missUntilShown(byHand(page));
    await page.reload();
    for (const tab of [page, begun]) {
      await submit(byHand(tab), seen);
      await says(feedback(byHand(tab)), /Correct!.*no longer count/);
      await says(meter(tab), /0 of/);
    }

    const later = await openTab(lesson('index'));
    later.on('dialog', (dialog) => dialog.accept());
    await later.locator('[name=reset]').click();
    await later.goto(lesson('computing-percentiles'));
    await byHand(later).locator('[name=value]').waitFor();
    await eventually(async () => assert.notEqual(await byHand(later).getAttribute('seed'), seed));
    await solve(byHand(later));
    await says(meter(later), /1 of/);
  }));

test('misses add up across tabs, so the answer cannot be closed in on', () =>
  inTabs({}, async (openTab) => {
    const first = byHand(await openTab(lesson('computing-percentiles')));
    for (const value of ['9001', '9002']) await submit(first, { value });
    await says(feedback(first), /Hint/);
    const second = byHand(await openTab(lesson('computing-percentiles')));
    await submit(second, { value: '9003' });
    await says(feedback(second), /The solution has been shown/);
  }));

test('each learner has their own numbers, and a stored learner of format 1 keeps theirs', async () => {
  const seedsOf = async (stored) => {
    let seeds;
    await visit('dist/lessons/en/computing-percentiles.html', { stored }, async (page) => {
      await rightReplies(byHand(page));
      seeds = (await seedsIn(page)).slice(0, 4);
    });
    return seeds;
  };
  const [first, second] = [await seedsOf(), await seedsOf()];
  assert.notDeepEqual(first, second);
  assert.deepEqual(
    first.map((seed) => seed % 3),
    [0, 1, 2, 0],
  );
  // Their second variant is spent, so they begin on the next.
  assert.deepEqual(
    await seedsOf({ localStorage: { 'latency-lab-learner': frozen('learner-1.json') } }),
    [411762, 665485, 781331, 318768],
  );
});

test('a review takes one exercise of each lesson, and brings back each that was missed', () =>
  inTabs(PHONE, async (openTab) => {
    const review = await openTab(lesson('review-percentiles'));
    const shown = () =>
      review.locator('[data-slot]:visible').evaluateAll((all) => all.map((each) => each.dataset.slot));
    await says(meter(review), /0 of 6/);
    assert.equal(new Set((await shown()).map((slot) => slot.split('/')[0])).size, 6);
    assert.equal(await review.locator('.returns:visible').count(), 0);

    const page = await openTab(lesson('computing-percentiles'));
    const exercises = page.locator('latency-exercise[kind=percentile-by-hand]');
    await rightReplies(exercises.nth(1));
    const { given } = await exercises.nth(1).evaluate((element) => element.attempt.variant);
    const { values } = Object.fromEntries(given);
    await submit(exercises.nth(1), { value: (values.reduce((sum, value) => sum + value) / values.length).toFixed(2) });
    for (const place of [1, 2]) await submit(exercises.nth(place), { value: '9000' });

    await says(meter(review), /0 of 7/);
    const back = review.locator('[data-slot="computing-percentiles/percentile-by-hand:1"]');
    await says(back.locator('.returns:visible'), /You missed this one in/);
    await says(back.locator('.widget'), /Exclusive.*The question was.*we said: That is the mean/);
    assert.notEqual(
      await back.locator('latency-exercise').getAttribute('seed'),
      await exercises.nth(1).getAttribute('seed'),
    );
    await solve(back.locator('latency-exercise'));
    await assertUsable(review);

    const index = await openTab(lesson('index'));
    await says(index.locator('.meter[data-lesson=review-percentiles]'), /1 of 7/);
    await says(index.locator('.meter[data-lesson=review-load-tests]'), /0 of 5/);
    index.on('dialog', (dialog) => dialog.accept());
    await index.locator('[name=reset]').click();
    await says(meter(review), /0 of 6/);
    await index.locator('[name=undo]').click();
    await says(meter(review), /1 of 7/);
  }));

test('stored misses of format 1 come back, and a tick stays with a kind’s successor', () =>
  visit(
    'dist/lessons/en/index.html',
    { stored: { localStorage: { 'latency-lab-progress': frozen('progress-1-missed.json') } } },
    async (page) => {
      await says(page.locator('.meter[data-lesson=review-percentiles]'), /1 of 7/);
      await page.locator('a[href="tail-signature.html"]').click();
      await says(page.locator('li:has([kind=read-signatures]) .solved:visible'), /Solved/);
    },
  ));
