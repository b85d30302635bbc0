// A page that was left open does not undo what the learner has done on another device.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve, submit } from './answering.mjs';
import { answerByHand, withLms } from './lms.mjs';
import { byHand, changed, course, LESSON, marksOf, packaged, resultsOf, standing } from './scorm.mjs';
import { becomes, says, visit } from './support.mjs';

const ALONE = packaged('en/computing-percentiles');
const HELD = /Not sent yet.*may have gone on elsewhere/;

/** Moves a frame's calendar on. */
const wait = (frame, minutes) =>
  frame.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, minutes * 60_000);

const setHidden = (frame, value) =>
  frame.evaluate((isHidden) => {
    Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, value);

const onPhone = (lms, steps) =>
  visit('about:blank', {}, async (page) => {
    await steps(await lms.launch(LESSON, { page }), page);
    await lms.leave(page);
  });

async function solveAll(frame) {
  for (const exercise of await frame.locator('latency-exercise').all()) await solve(exercise);
  await says(standing(frame), /Mark: 100%/);
}

/** Gives the lesson in the player that `action` leads to. */
async function reopenedBy(page, action) {
  await Promise.all([page.waitForURL(/scoid=/), action()]);
  return page.frameLocator('iframe');
}

test('a wrong answer on a page left open waits for a reload, and then joins the finished attempt', () =>
  withLms(ALONE, async (lms, page) => {
    const laptop = await lms.launch(LESSON);
    await onPhone(lms, solveAll);
    await wait(laptop, 11);
    await answerByHand(byHand(laptop), 1000);
    await says(standing(laptop), HELD);
    assert.deepEqual([marksOf(lms), resultsOf(lms)], [['100', 'completed'], Array(5).fill('correct')]);

    const again = await reopenedBy(page, () => laptop.getByRole('button', { name: 'Reload and send' }).click());
    await says(standing(again), /Lesson complete.*Mark: 100%/);
    assert.deepEqual(
      [marksOf(lms), resultsOf(lms)],
      [
        ['100', 'completed'],
        [...Array(5).fill('correct'), 'wrong'],
      ],
    );
  }));

test('a right answer on a page that was hidden reloads the player by itself, and adds to the other device’s', () =>
  withLms(ALONE, async (lms, page) => {
    const laptop = await lms.launch(LESSON);
    await setHidden(laptop, true);
    await onPhone(lms, async (phone) => {
      await answerByHand(byHand(phone, 1));
      await says(standing(phone), /Mark: 20%/);
    });
    await wait(laptop, 6);
    await setHidden(laptop, false);
    await says(standing(await reopenedBy(page, () => answerByHand(byHand(laptop)))), /2 of 5.*Mark: 40%/);
    assert.deepEqual(
      [marksOf(lms), resultsOf(lms)],
      [
        ['40', 'incomplete'],
        ['correct', 'correct'],
      ],
    );
  }));

test('a page left open gives back no try', () =>
  withLms(
    changed(ALONE, (html) => html.replaceAll('<latency-exercise ', '$&tries="2" ')),
    async (lms, page) => {
      const laptop = await lms.launch(LESSON);
      await onPhone(lms, async (phone) => {
        await answerByHand(byHand(phone), 1000);
        await says(standing(phone), /Mark: 0%/);
      });
      await wait(laptop, 11);
      await answerByHand(byHand(laptop), 2000);
      const again = await reopenedBy(page, () => answerByHand(byHand(laptop)));
      await says(standing(again), /0 of 5.*Mark: 0%/);
      await byHand(again).scrollIntoViewIfNeeded();
      await byHand(again).locator('.closed').waitFor();
    },
  ));

test('a slow reader is left in peace', () =>
  withLms(ALONE, async (lms, page) => {
    const frame = await lms.launch(LESSON);
    for (let turn = 0; turn < 3; turn += 1) {
      await wait(frame, 8);
      await frame.locator('h1').click();
    }
    await answerByHand(byHand(frame));
    await says(standing(frame), /Mark: 20%/);
    assert.doesNotMatch(page.url(), /scoid/);
  }));

test('answers unsent in an outage are not sent by a page that closes long after', () =>
  withLms(ALONE, async (lms, page) => {
    const laptop = await lms.launch(LESSON);
    await byHand(laptop).scrollIntoViewIfNeeded();
    await byHand(laptop).locator('input[name=value]').waitFor();
    await page.context().setOffline(true);
    await submit(byHand(laptop), { value: '9001' });
    await says(standing(laptop), /has not saved your progress/);
    await onPhone(lms, solveAll);
    await wait(laptop, 11);
    await page.context().setOffline(false);
    await lms.leave();
    assert.deepEqual([marksOf(lms), resultsOf(lms)], [['100', 'completed'], Array(5).fill('correct')]);
  }));

test('another lesson chosen in a player that was left open loads the player again', () =>
  withLms(course('en'), async (lms, page) => {
    const laptop = await lms.launch('quartiles.html');
    await onPhone(lms, async (phone) => {
      await answerByHand(byHand(phone));
      await says(standing(phone), /Mark: 20%/);
    });
    await wait(laptop, 11);
    await lms.leave();
    const again = await reopenedBy(page, () => page.evaluate((sco) => window.showSco(sco), LESSON));
    await says(standing(again), /1 of 5.*Mark: 20%/);
  }));

test('a review gives back what this device earned and another overwrote, and nothing that is answered in it', () =>
  withLms(ALONE, async (lms) => {
    const laptop = await lms.launch(LESSON);
    await onPhone(lms, async (phone, page) => {
      await solveAll(phone);
      await lms.leave(page);
      await answerByHand(byHand(laptop), 1000);
      await becomes(() => marksOf(lms), ['0', 'completed']);

      const review = await lms.launch(LESSON, { page });
      await says(standing(review), /Mark: 100%.*do not change your mark/);
      await answerByHand(byHand(review), 1000);
    });
    assert.deepEqual(
      [marksOf(lms), resultsOf(lms)],
      [
        ['100', 'completed'],
        ['wrong', ...Array(5).fill('correct')],
      ],
    );
  }));
