import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { missUntilShown, solve } from './answering.mjs';
import { answerByHand, resumed, seedsIn, withLms } from './lms.mjs';
import { assertUsable, eventually, frozen, PHONE, says, siteUrl, visit } from './support.mjs';

const read = (path) => readFileSync(new URL(siteUrl(path)));
const course = (language) => read(`dist/scorm/latency-lab-${language}.zip`);
const LESSON = 'computing-percentiles.html';
const STORED = frozen('suspend-data-1.txt');
const byHand = (frame, index = 0) => frame.locator('latency-exercise[kind=percentile-by-hand]').nth(index);
const standing = (frame) => frame.locator('.standing');

for (const language of ['es', 'ar', 'en']) {
  test(`the package in ${language} has a SCO for each lesson, and every file that it names or links to`, () =>
    visit('about:blank', {}, async (page) => {
      const { 'imsmanifest.xml': manifest, ...files } = unzipSync(course(language));
      const { scos, listed } = await page.evaluate((xml) => {
        const parsed = new DOMParser().parseFromString(xml, 'text/xml');
        const resourceOf = (item) =>
          parsed.querySelector(`resource[identifier="${item.getAttribute('identifierref')}"]`);
        const hrefs = (elements) => elements.map((each) => each.getAttribute('href')).sort();
        const resources = [...parsed.querySelectorAll('item')].map(resourceOf);
        return {
          scos: hrefs(resources.filter((each) => each.getAttribute('adlcp:scormtype') === 'sco')),
          listed: hrefs([...parsed.querySelectorAll('file')]),
        };
      }, strFromU8(manifest));
      const lessons = readdirSync(new URL(siteUrl('www/lessons'))).filter((name) => !name.includes('.'));
      assert.deepEqual(scos, lessons.map((id) => `${id}.html`).sort());
      assert.deepEqual(listed, Object.keys(files).sort());
      for (const sco of scos) {
        for (const [, target] of strFromU8(files[sco]).matchAll(/ (?:href|src)="(?!#|data:|https:)(.*?)"/g))
          assert(files[target] && !target.endsWith('.html'), `${sco} leads to ${target}`);
      }
    }));
}

test('opening and leaving any lesson leaves it incomplete and unscored, with a time and one finish', () =>
  withLms(course('es'), async (lms) => {
    for (const href of Object.keys(lms.files).filter((name) => /(?<!player)\.html$/.test(name))) {
      lms.saved = undefined;
      await lms.launch(href);
      const calls = await lms.leave();
      const { core, suspend_data } = lms.saved;
      assert.deepEqual([core.lesson_status, core.score.raw, core.exit], ['incomplete', '', 'suspend'], href);
      assert.match(
        calls.findLast(({ values }) => values[0] === 'cmi.core.session_time').values[1],
        /^00:00:(?!00\.00)\d\d\.\d\d$/,
      );
      assert(suspend_data.length <= 4096);
      assert.equal(
        calls.findIndex(({ name }) => name === 'LMSFinish'),
        calls.length - 1,
      );
      assert.deepEqual(
        calls.filter(({ name, error }) => error !== '0' && !/Commit|Finish/.test(name)),
        [],
      );
    }
  }));

test('each answer commits the score, and a relaunch resumes with the same marks, variants and place', () =>
  withLms(course('ar'), async (lms) => {
    const first = await lms.launch(LESSON);
    await answerByHand(byHand(first), 1000);
    await eventually(() => assert.equal(lms.saved.core.score.raw, '0'));
    await answerByHand(byHand(first));
    await eventually(() => assert.equal(lms.saved.core.score.raw, '20'));
    const drawn = await seedsIn(first);
    await byHand(first, 1).locator('[name=another]').click();
    await answerByHand(byHand(first, 1));
    await eventually(() => assert.equal(lms.saved.core.score.raw, '40'));
    const seeds = await seedsIn(first);
    assert.notEqual(seeds[1], drawn[1]);
    await lms.leave();

    const place = lms.saved.core.lesson_location;
    const second = await lms.launch(LESSON, resumed(lms.saved));
    await says(standing(second), /2 من 5/);
    assert.deepEqual(await seedsIn(second), seeds);
    await eventually(async () => {
      const top = await second
        .locator(`[data-slot="${place}"], [id="${place}"]`)
        .evaluate((each) => each.getBoundingClientRect().top);
      assert(top > 0 && top < 230, `${place} is at ${top}`);
    });
    assert.deepEqual([lms.saved.core.score.raw, lms.saved.core.lesson_status], ['40', 'incomplete']);
  }));

test('a copied solution earns no mark, and its variant is not there at the next launch', () =>
  withLms(course('en'), async (lms) => {
    const first = await lms.launch(LESSON);
    await missUntilShown(byHand(first));
    await answerByHand(byHand(first));
    await says(byHand(first).locator('[part=feedback]'), /Correct/);
    const [spent, ...others] = await seedsIn(first);
    await lms.leave();
    assert.equal(lms.saved.core.score.raw, '0');

    const second = await lms.launch(LESSON, resumed(lms.saved));
    await answerByHand(byHand(second));
    await eventually(() => assert.equal(lms.saved.core.score.raw, '20'));
    assert.deepEqual(await seedsIn(second), [spent + 3, ...others]);
  }));

test('variants are frozen for a learner’s id, differ between learners, and keep each method', () =>
  withLms(course('en'), async (lms) => {
    const seedsOf = async (student_id) => seedsIn(await lms.launch(LESSON, { core: { student_id } }));
    assert.deepEqual((await seedsOf('amal')).slice(0, 4), [411762, 665482, 781331, 318768]);
    const other = await seedsOf('íñigo');
    assert.notDeepEqual(other, await seedsOf('amal'));
    assert.deepEqual(
      other.map((seed) => seed % 3),
      [0, 1, 2, 0, 1],
    );
  }));

test('suspend data of format 1 opens whole, and the last right answer completes the lesson for good', () =>
  withLms(course('en'), async (lms) => {
    const frame = await lms.launch(LESSON, { suspend_data: STORED });
    await says(standing(frame), /3 of 5/);
    assert.deepEqual((await seedsIn(frame)).slice(0, 4), [300, 4294967293, 11, 12]);
    assert(lms.saved.suspend_data.startsWith(`${STORED}|`));
    await answerByHand(byHand(frame, 1));
    await solve(frame.locator('latency-exercise').last());
    await eventually(() =>
      assert.deepEqual([lms.saved.core.score.raw, lms.saved.core.lesson_status], ['100', 'completed']),
    );
    await lms.leave();

    const again = await lms.launch(LESSON, resumed(lms.saved));
    await answerByHand(byHand(again), 1000);
    await lms.leave();
    assert.deepEqual([lms.saved.core.score.raw, lms.saved.core.lesson_status], ['100', 'completed']);
  }));

test('suspend data that cannot be read is left alone until an answer, and never lowers the mark', () =>
  withLms(course('en'), async (lms) => {
    const frame = await lms.launch(LESSON, {
      suspend_data: 'v2|new',
      core: { lesson_status: 'passed', score: { raw: '75' } },
    });
    await says(standing(frame), /could not be read/);
    assert.equal(lms.saved.suspend_data, 'v2|new');
    await answerByHand(byHand(frame));
    await eventually(() => assert.match(lms.saved.suspend_data, /^v1\|/));
    assert.deepEqual([lms.saved.core.score.raw, lms.saved.core.lesson_status], ['75', 'passed']);
  }));

test('when a commit fails the learner is told, and nothing is lost once the LMS is back', () =>
  withLms(course('en'), async (lms) => {
    const frame = await lms.launch(LESSON);
    lms.isDown = true;
    await answerByHand(byHand(frame));
    await answerByHand(byHand(frame, 1));
    await says(standing(frame), /2 of 5.*has not saved your progress/);
    assert.equal(lms.saved.core.score.raw, '');
    lms.isDown = false;
    await frame.getByRole('button', { name: 'Send again' }).click();
    await eventually(() => assert.equal(lms.saved.core.score.raw, '40'));
    assert.equal(await standing(frame).getByRole('status').textContent(), '');
  }));

test('in review mode, answers change nothing in the LMS', () =>
  withLms(course('en'), async (lms) => {
    const frame = await lms.launch(LESSON, { core: { lesson_mode: 'review', credit: 'no-credit' } });
    await answerByHand(byHand(frame));
    await says(standing(frame), /1 of 5.*do not change your mark/);
    assert.deepEqual(
      (await lms.leave()).filter(({ name }) => name === 'LMSSetValue'),
      [],
    );
  }));

test('with no LMS, a lesson works and says that no mark is sent', () =>
  withLms(course('ar'), (lms) =>
    visit(`${lms.origin}/${LESSON}`, PHONE, async (page) => {
      await answerByHand(byHand(page));
      await says(standing(page), /1 من 5.*غير متصلة/);
      await assertUsable(page);
    }),
  ));
