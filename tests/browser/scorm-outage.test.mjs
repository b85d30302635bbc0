// No answer is lost, and none goes to another learner, attempt or course.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from './answering.mjs';
import { answerByHand, seedsIn, withLms } from './lms.mjs';
import { byHand, course, LESSON, marksOf, packaged, resultsOf, standing } from './scorm.mjs';
import { becomes, frozen, says, visit } from './support.mjs';

const KEY = 'latency-lab-lms 1551694382 /pluginfile.php/7/mod_scorm/content/computing-percentiles.html';
const WARNING = /Not sent yet.*has not saved your progress/;

const withLesson = (steps, options) => withLms(packaged('en/computing-percentiles'), steps, options);

/** As a browser that does not show what became of a request. */
const hideTimings = () => void (PerformanceObserver.prototype.observe = () => {});

/** Launches with all but the first exercise solved. */
const launchNearlyDone = (lms) =>
  lms.launch(LESSON, {
    suspend_data:
      'v2,a,|percentile-by-hand:1,4,1,0,0|percentile-by-hand:2,5,1,0,0|which-call:0,3,1,0,0|place-a-percentile:1,4,1,0,0',
    core: { lesson_status: 'incomplete', score: { raw: '80' } },
  });

/** Launches, and waits until the page knows that the LMS has the attempt. */
async function begin(lms) {
  const frame = await lms.launch(LESSON);
  await answerByHand(byHand(frame), 1000);
  await says(standing(frame), /Mark: 0%/);
  return frame;
}

async function solveUnsent(lms, frame, index = 0) {
  lms.isDown = true;
  await answerByHand(byHand(frame, index));
  await says(standing(frame), WARNING);
}

/** The outage ends only after the page has gone. */
async function leaveUnsent(lms, frame) {
  await solveUnsent(lms, frame);
  await lms.leave();
  lms.isDown = false;
}

for (const [outage, setOutage] of Object.entries({
  'a 503': (lms, isOn) => (lms.isDown = isOn),
  'being offline': (lms, isOn) => lms.page.context().setOffline(isOn),
  'a dead network': (lms, isOn) => (lms.isUnreachable = isOn),
})) {
  test(`a lesson finished during ${outage} is not shown as complete until it has arrived, whole`, () =>
    withLms(packaged('en/within-the-target'), async (lms) => {
      const frame = await lms.launch('within-the-target.html');
      const exercises = await frame.locator('latency-exercise').all();
      await exercises[1].locator('button[type=submit]').waitFor();
      await setOutage(lms, true);
      for (const exercise of exercises) await solve(exercise);
      await says(standing(frame), /^ ?2 of 2 exercises solvedNot sent yet.*kept on this device/);
      assert.deepEqual(marksOf(lms), ['', 'incomplete']);

      await setOutage(lms, false);
      await says(standing(frame), /Lesson completeMark: 100%Send again/);
      assert.deepEqual(
        [marksOf(lms), resultsOf(lms)],
        [
          ['100', 'completed'],
          ['correct', 'correct'],
        ],
      );
      assert.match(lms.saved.interactions[1].id, /^fan-out:1\/\d+\/\w{3}$/);
      assert.match(lms.saved.interactions[1].student_response, /^Exercise 2 .* shown\.$/);
    }));
}

test('if a near value is the last to arrive the mark is still right, and the closing commit mends the rest', () =>
  withLesson(async (lms) => {
    const frame = await begin(lms);
    lms.accepts = (values) => values['cmi.core.score.raw'] === '19.999';
    await answerByHand(byHand(frame));
    await says(standing(frame), WARNING);
    assert.deepEqual([lms.grades.highest, lms.isComplete(), resultsOf(lms)], [20, false, ['wrong', 'neutral']]);
    lms.accepts = () => true;
    await lms.leave();
    assert.deepEqual(
      [marksOf(lms), resultsOf(lms)],
      [
        ['20', 'incomplete'],
        ['wrong', 'correct'],
      ],
    );
  }));

for (const [how, prepare] of Object.entries({
  'a request': () => {},
  'a beacon': () => void window.useBeacon(),
  'a request that the browser does not show': hideTimings,
})) {
  test(`the last answer arrives though its commit, ${how}, is dropped and called a success`, () =>
    withLesson(async (lms, page) => {
      const frame = await launchNearlyDone(lms);
      await page.evaluate(prepare);
      let drops = 1;
      lms.drops = (values) => values['cmi.core.score.raw'] === '100' && drops-- > 0;
      await answerByHand(byHand(frame));
      await becomes(() => [marksOf(lms), resultsOf(lms)], [['100', 'completed'], ['correct']]);
      assert(drops < 0);
    }));
}

test('a near value never ends the attempt, and the next launch on any device mends the mark', () =>
  withLesson(async (lms, page) => {
    const frame = await launchNearlyDone(lms);
    lms.accepts = (values) => values['cmi.core.score.raw'] === '99.999';
    await answerByHand(byHand(frame));
    await says(standing(frame), WARNING);
    await lms.leave();
    assert.deepEqual(marksOf(lms), ['99.999', 'incomplete']);
    lms.accepts = () => true;
    await page.evaluate(() => localStorage.clear());
    await lms.launch(LESSON);
    await becomes(() => marksOf(lms), ['100', 'completed']);
  }));

test('a server that refuses to serve part of a page is still reachable', () =>
  withLesson(async (lms) => {
    Object.assign(lms, { rangeStatus: 403, isMoodle: false });
    await begin(lms);
  }));

test('the other lessons of a package name one with unsent answers, for that learner and attempt', () =>
  withLms(course('en'), async (lms) => {
    const first = await begin(lms);
    const title = await first.title();
    await leaveUnsent(lms, first);
    await says(standing(await lms.choose('quartiles.html')), new RegExp(`“${title}” may not have reached`));
    const isNamed = async () => {
      const frame = await lms.launch('quartiles.html');
      return /may not have reached/.test(await standing(frame).textContent());
    };
    const own = { learner: 'amal', activity: 7, attempt: 1 };
    for (const other of [{ learner: 'íñigo' }, { activity: 8 }, { attempt: 2 }, {}]) {
      Object.assign(lms, own, other);
      assert.equal(await isNamed(), Object.keys(other).length === 0);
    }
    await says(standing(await lms.launch(LESSON)), /Mark: 20%/);
    assert.equal(await isNamed(), false);
  }));

test('answers left unsent arrive at the next launch, after a new upload too, and then leave the device', () =>
  withLesson(async (lms, page) => {
    await leaveUnsent(lms, await begin(lms));
    lms.upload(packaged('en/computing-percentiles'));
    await says(standing(await lms.launch(LESSON)), /1 of 5.*Mark: 20%/);
    assert.deepEqual(
      [marksOf(lms), resultsOf(lms)],
      [
        ['20', 'incomplete'],
        ['wrong', 'correct'],
      ],
    );

    await lms.launch(LESSON);
    await becomes(() => page.evaluate((key) => JSON.parse(localStorage[key]).copies[0].interactions, KEY), []);
    assert.equal(lms.saved.interactions.length, 2);
  }));

test('they arrive too when the lesson is chosen again in the same player, which believes that it sent them', () =>
  withLesson(async (lms) => {
    await leaveUnsent(lms, await begin(lms));
    await says(standing(await lms.choose(LESSON)), /1 of 5.*Mark: 20%/);
    assert.deepEqual(
      [marksOf(lms), resultsOf(lms)],
      [
        ['20', 'incomplete'],
        ['wrong', 'correct'],
      ],
    );
  }));

test('a loss that nothing shows, even when it is sent twice, is mended at the next launch', () =>
  withLesson(async (lms, page) => {
    const frame = await begin(lms);
    await page.evaluate(hideTimings);
    lms.drops = (values) => values['cmi.core.score.raw'];
    await answerByHand(byHand(frame));
    await becomes(() => lms.commits.some((values) => values['cmi.core.score.raw'] === '20'), true);
    await says(standing(frame), /Mark: 20%/);
    lms.drops = () => false;
    await lms.launch(LESSON);
    await becomes(
      () => [marksOf(lms), resultsOf(lms)],
      [
        ['20', 'incomplete'],
        ['wrong', 'correct'],
      ],
    );
  }));

test('a first launch wholly in an outage resumes, but not for another learner, course or attempt', () =>
  withLesson(async (lms) => {
    lms.isDown = true;
    const first = await lms.launch(LESSON);
    const seeds = await seedsIn(first);
    await leaveUnsent(lms, first);

    const own = { learner: 'amal', activity: 7, attempt: 1 };
    for (const other of [{ learner: 'íñigo' }, { activity: 8 }, { attempt: 2 }]) {
      await says(standing(await Object.assign(lms, own, other).launch(LESSON)), /0 of 5/);
      await lms.leave();
      assert.deepEqual([marksOf(lms), resultsOf(lms)], [['', 'incomplete'], []]);
    }
    const again = await Object.assign(lms, own).launch(LESSON);
    await says(standing(again), /1 of 5.*Mark: 20%/);
    assert.deepEqual([await seedsIn(again), resultsOf(lms)], [seeds, ['correct']]);
  }));

test('where attempts have no number, a new one still takes no unsent answer of the last, and says so', () =>
  withLesson(async (lms) => {
    lms.isMoodle = false;
    await leaveUnsent(lms, await begin(lms));
    lms.attempt = 2;
    await says(standing(await lms.launch(LESSON)), /0 of 5.*This is a new attempt/);
    await lms.leave();
    assert.deepEqual([marksOf(lms), resultsOf(lms)], [['', 'incomplete'], []]);
  }));

test('unsent answers on one device join those made since on another', () =>
  withLesson(async (lms) => {
    await leaveUnsent(lms, await begin(lms));
    await visit('about:blank', {}, async (page) => {
      const other = await lms.launch(LESSON, { page });
      await answerByHand(byHand(other, 1));
      await says(standing(other), /1 of 5.*Mark: 20%/);
      await lms.leave(page);
    });
    await says(standing(await lms.launch(LESSON)), /2 of 5.*Mark: 40%/);
    assert.deepEqual(
      lms.saved.interactions.map(({ id, result }) => `${id.split('/')[0]} ${result}`),
      ['percentile-by-hand:0 wrong', 'percentile-by-hand:1 correct', 'percentile-by-hand:0 correct'],
    );
  }));

test('two tabs share one attempt, though one of them loaded the player before it began', () =>
  withLesson(async (lms, page) => {
    const [tab] = await Promise.all([page.context().waitForEvent('page'), page.evaluate(() => void open())]);
    await lms.openPlayer(tab);
    const first = await begin(lms);
    const second = await lms.choose(LESSON, tab);
    assert.deepEqual(await seedsIn(second), await seedsIn(first));
    await answerByHand(byHand(second, 1));
    await says(standing(first), /1 of 5.*Mark: 20%/);
    await answerByHand(byHand(first));
    await says(standing(second), /2 of 5.*Mark: 40%/);
    await lms.leave();
    await lms.leave(tab);
    assert.deepEqual(
      [marksOf(lms), resultsOf(lms)],
      [
        ['40', 'incomplete'],
        ['wrong', 'correct', 'correct'],
      ],
    );
  }));

const blockStorage = () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') });

test('with storage blocked, the learner is told to stay, and the answers arrive', () =>
  withLesson(
    async (lms) => {
      const frame = await begin(lms);
      await solveUnsent(lms, frame);
      await says(standing(frame), /cannot keep it. Keep this page open/);
      await frame.getByRole('button', { name: 'Send again' }).click();
      lms.isDown = false;
      await becomes(() => marksOf(lms), ['20', 'incomplete']);
    },
    { init: blockStorage },
  ));

test('a device’s copy of format 1 opens whole, and a preview leaves it for later', () =>
  withLesson(async (lms, page) => {
    const text = frozen('lms-1.json');
    await page.evaluate(([key, copy]) => localStorage.setItem(key, copy), [KEY, text]);
    lms.mode = 'browse';
    await says(standing(await lms.launch(LESSON)), /0 of 5/);
    lms.mode = 'normal';
    await says(standing(await lms.launch(LESSON)), /1 of 5.*Mark: 20%/);
    const [{ suspendData, interactions }] = JSON.parse(text).copies;
    assert(lms.saved.suspend_data.startsWith(`${suspendData}|`));
    assert.deepEqual(
      lms.saved.interactions,
      interactions.map(({ id, result, response }) => ({ id, type: 'fill-in', student_response: response, result })),
    );
  }));
