import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from './answering.mjs';
import { assertUsable, becomes, frozen, PHONE, says, siteUrl, visit } from './support.mjs';

const KEY = 'latency-lab-progress';
const FIRST = 'dist/lessons/en/mean-vs-percentiles.html';
const INDEX = 'dist/lessons/en/index.html';
const meter = (page, index = 0) => page.locator('.meter').nth(index);

const solveMedianAndMean = (page) => solve(page.locator('latency-exercise[kind="median-and-mean"]'));

test('progress reaches a second tab, and can be exported, reset and imported', () =>
  visit(INDEX, {}, async (index) => {
    const lesson = await openLesson(index);
    await solveMedianAndMean(lesson);
    await says(meter(index), /1 of 3/);

    const [download] = await Promise.all([
      index.waitForEvent('download'),
      index.getByRole('button', { name: 'Export' }).click(),
    ]);
    index.once('dialog', (dialog) => dialog.accept());
    await index.getByRole('button', { name: 'Reset' }).click();
    await says(meter(lesson), /0 of 3/);
    await index.locator('input[type=file]').setInputFiles(await download.path());
    await says(meter(index), /1 of 3/);

    await index
      .locator('input[type=file]')
      .setInputFiles({ name: 'x.json', mimeType: 'text/plain', buffer: Buffer.from('[1]') });
    await says(index.getByRole('status'), /Nothing was changed/);
    await says(meter(index), /1 of 3/);
  }));

test('progress of format 1 opens whole', () =>
  visit(INDEX, { stored: { localStorage: { [KEY]: frozen('progress-1.json') } } }, async (page) => {
    await says(meter(page), /2 of 3/);
    await says(meter(page, 1), /1 of/);
    await assertUsable(page);
  }));

async function openLesson(index) {
  const [lesson] = await Promise.all([
    index.context().waitForEvent('page'),
    index.evaluate((url) => void open(url, '_blank', 'noopener'), siteUrl(FIRST)),
  ]);
  return lesson;
}

const importSolved = (page, solved) =>
  page.locator('input[type=file]').setInputFiles({
    name: 'progress.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ format: KEY, version: 1, solved })),
  });

test('resets can be undone after a reload, and what was solved since stays', () =>
  visit(INDEX, {}, async (page) => {
    page.on('dialog', (dialog) => dialog.accept());
    for (const [index, solved] of [
      [0, { 'mean-vs-percentiles': ['say-a-percentile:0'] }],
      [1, { 'computing-percentiles': ['percentile-by-hand:0'] }],
    ]) {
      await importSolved(page, solved);
      await says(meter(page, index), /1 of/);
      await page.locator('[name=reset]').click();
      await says(meter(page, index), /0 of/);
    }
    await solveMedianAndMean(await openLesson(page));
    await says(meter(page), /1 of 3/);
    await page.reload();
    await page.locator('[name=undo]').click();
    await says(meter(page, 1), /1 of/);
    await page.locator('[name=undo]').click();
    await says(meter(page), /2 of 3/);
    assert(await page.locator('[name=undo]').isHidden());
  }));

test('a tab’s resets of format 1 can be undone', () => {
  const text = frozen('resets-1.json');
  return visit(INDEX, { stored: { sessionStorage: { 'latency-lab-work resets course': text } } }, async (page) => {
    await page.locator('[name=undo]').click();
    await says(meter(page), /2 of 3/);
    await says(meter(page, 1), /1 of/);
    assert.match(
      await page.evaluate(() => JSON.stringify(Object.entries(sessionStorage))),
      /prediction guess",.*isCommitted/,
    );
  });
});

test('progress made while storage was full joins that of other tabs once there is room', () => {
  const init = `const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...given) {
      if (!window.hasRoom) throw new DOMException();
      setItem.apply(this, given);
    }`;
  return visit(INDEX, { init }, async (index) => {
    await importSolved(index, { 'mean-vs-percentiles': ['say-a-percentile:0'] });
    await says(index.locator('[data-storage]'), /will not be kept/);
    const lesson = await openLesson(index);
    await solveMedianAndMean(lesson);
    await says(meter(index), /2 of 3/);
    await index.evaluate(() => (window.hasRoom = true));
    await importSolved(index, {});
    await says(meter(lesson), /2 of 3/);
    assert(await index.locator('[data-storage]').isHidden());
  });
});

test('unreadable progress is kept aside, not overwritten', () =>
  visit(INDEX, { stored: { localStorage: { [KEY]: '{"version":9' } } }, async (page) => {
    await says(page.locator('[data-storage]'), /kept aside/);
    assert((await page.evaluate(() => Object.values(localStorage))).includes('{"version":9'));
  }));

for (const [state, method] of [
  ['blocked', 'getItem'],
  ['full', 'setItem'],
]) {
  test(`with storage ${state}, a lesson works and says that progress will not be kept`, () =>
    visit(FIRST, { init: `Storage.prototype.${method} = () => { throw new DOMException() }` }, async (page) => {
      await solveMedianAndMean(page);
      await says(meter(page), /1 of 3/);
      await says(page.locator('[data-storage]'), /will not be kept/);
    }));
}

test('a prediction opens only after a choice, and the language switch keeps the place', () =>
  visit(FIRST, PHONE, async (page) => {
    const prediction = page.locator('.prediction').first();
    await prediction.locator('summary').click();
    assert.equal(await prediction.locator('details[open]').count(), 0);
    await prediction.locator('[data-right]').check();
    await prediction.locator('summary').click();
    await says(prediction.getByRole('status'), /You called it/);

    // Widgets grow as they start, which would move the place.
    await page.locator('latency-exercise .widget').last().waitFor();
    const heading = page.locator('h2[id]').nth(2);
    const id = await heading.getAttribute('id');
    await heading.evaluate((element) => element.scrollIntoView());
    await page.getByRole('link', { name: 'Español' }).click();
    await page.waitForURL(`**/es/mean-vs-percentiles.html#${id}`);
  }));

test('on paper a lesson has its title and a name line, and exercises have numbers', () =>
  visit(FIRST, {}, async (page) => {
    assert(await page.locator('.name-line').isHidden());
    await page.emulateMedia({ media: 'print' });
    for (const part of ['h1', '.name-line']) assert(await page.locator(part).isVisible(), part);
    const number = await page
      .locator('.exercises > li')
      .first()
      .evaluate((item) => getComputedStyle(item, '::before').content);
    assert.match(number, /counter\(exercise\)/);
  }));

test('the model answer opens only after the learner’s own sentence, which is kept', () =>
  visit('dist/lessons/en/within-the-target.html', {}, async (page) => {
    const [box, model] = [page.locator('.writing textarea'), page.locator('.writing details')];
    await says(meter(page), /0 of/);
    await model.locator('summary').click();
    assert.equal(await model.getAttribute('open'), null);
    await box.fill('We missed it.');
    await model.locator('summary').click();
    await becomes(
      () => page.evaluate(() => Object.values(sessionStorage).some((text) => text.includes('"isOpen":true'))),
      true,
    );
    await page.reload();
    await becomes(() => box.inputValue(), 'We missed it.');
    assert.equal(await model.getAttribute('open'), '');
  }));

test('the front page leads to the course in its language', () =>
  visit('index.html?lang=ar', PHONE, async (page) => {
    await page.locator('.masthead .to-course').click();
    await page.getByRole('link', { name: 'مسرد المصطلحات' }).click();
    await says(page.locator('dt'), /الوسيط median/);
    await assertUsable(page);
  }));
