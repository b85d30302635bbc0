// The whole course as one SCO.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { solve } from './answering.mjs';
import { withLms } from './lms.mjs';
import { marksOf, packaged, standing } from './scorm.mjs';
import { assertUsable, becomes, eventually, PHONE, says, visit } from './support.mjs';

const PAGE = 'course.html';
const oneGrade = (language) => packaged(`latency-lab-${language}-one-grade`);
const htmlOf = (language) => strFromU8(unzipSync(oneGrade(language), { filter: ({ name }) => name === PAGE })[PAGE]);
const found = (html, pattern) => [...html.matchAll(pattern)].map(([, each]) => each);
const SLOTS = found(htmlOf('en'), /data-slot="(.*?)"/g);

const shown = (frame) => frame.locator('main:not([hidden])');
const isShown = (frame, view) => frame.locator(`main[data-view="${view}"]`).waitFor();
const follow = (frame, view) => shown(frame).locator(`a[href="#${view}"]`).first().click();

test('no name repeats between lessons, and every link leads to a view', () => {
  for (const html of ['es', 'ar', 'en'].map(htmlOf)) {
    const groups = found(html, /<fieldset>.*?type="radio" name="(.*?)"/gs);
    for (const names of [found(html, / id="(.*?)"/g), found(html, /data-slot="(.*?)"/g), groups])
      assert.equal(new Set(names).size, names.length);
    const views = ['contents', 'back', ...found(html, /data-view="(.*?)"/g)];
    for (const link of found(html, /<a href="(?!https:)(.*?)"/g)) assert(views.includes(link.slice(1)), link);
  }
});

test('the grade is the share of all exercises, and a relaunch opens the same lesson at its place', () =>
  withLms(oneGrade('en'), async (lms) => {
    const first = await lms.launch(PAGE);
    await says(standing(first), new RegExp(`0 of ${SLOTS.length} `));
    assert.equal(await first.locator('latency-exercise').count(), 0);
    await follow(first, 'within-the-target');
    assert.equal(await first.locator('latency-exercise').count(), 2);
    for (const exercise of await first.locator('latency-exercise').all()) await solve(exercise);

    const score = Math.round(200 / SLOTS.length);
    await says(standing(first), new RegExp(`Mark: ${score}%`));
    assert.deepEqual([lms.grades.highest, lms.isComplete()], [score, false]);
    assert.deepEqual(lms.saved.objectives[5], { id: 'within-the-target', status: 'completed', score: { raw: '100' } });
    assert.match(lms.saved.interactions[1].student_response, /^Lesson 6, exercise 2 \(One page, many calls\)\. Right/);

    const second = await lms.launch(PAGE);
    await isShown(second, 'within-the-target');
    const place = second.locator(
      `[data-slot="${lms.saved.core.lesson_location}"], [id="${lms.saved.core.lesson_location}"]`,
    );
    await eventually(async () => assert(Math.abs((await place.boundingBox()).y - 115) < 115));
    await standing(second).getByRole('link').click();
    await says(shown(second).locator('li').nth(5), /Lesson complete/);
  }));

test('links, previous, next and Back turn between lessons', () =>
  withLms(oneGrade('es'), async (lms) => {
    const frame = await lms.launch(PAGE);
    await follow(frame, 'quartiles');
    await becomes(() => lms.saved.core.lesson_location, 'quartiles');
    await shown(frame).locator('.turn a').last().click();
    await isShown(frame, 'tail-signature');
    await frame.evaluate(() => history.back());
    await isShown(frame, 'quartiles');
    await follow(frame, 'computing-percentiles');
    await isShown(frame, 'computing-percentiles');
    await standing(frame).getByRole('link').click();
    await follow(frame, 'glossary');
    await follow(frame, 'back');
    await shown(frame).locator('.lessons').first().waitFor();
  }));

test('the last exercise completes the course, whose fullest suspend data fits', () =>
  withLms(oneGrade('en'), async (lms) => {
    const entries = SLOTS.map((slot, index) => `|${slot},999999,${Number(index > 0)},2,99`).join('');
    const frame = await lms.launch(PAGE, {
      suspend_data: `v2,a,${entries}`,
      interactions: Array(200).fill({ id: 'earlier' }),
    });
    await follow(frame, 'mean-vs-percentiles');
    await solve(frame.locator('latency-exercise').first());
    await says(standing(frame), /Course complete.*Mark: 100%/);
    assert.deepEqual(marksOf(lms), ['100', 'completed']);
    assert.deepEqual(
      [lms.saved.suspend_data.split('|').length - 1, lms.saved.interactions.length],
      [SLOTS.length, 200],
    );
  }));

test('on a phone and with no LMS, the contents and a lesson are usable', () =>
  withLms(oneGrade('ar'), (lms) =>
    visit(`${lms.origin}/${PAGE}`, PHONE, async (page) => {
      await says(standing(page), /غير متصلة/);
      await assertUsable(page);
      await follow(page, 'within-the-target');
      await solve(shown(page).locator('latency-exercise').first());
      await says(standing(page), new RegExp(`1 من ${SLOTS.length}`));
      await assertUsable(page);
    }),
  ));
