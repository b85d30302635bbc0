// A sheet that names a seed is on paper somewhere, and must find its key for good.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, becomes, eventually, frozen, says, visit } from './support.mjs';
import { goBack, holds, inTabs, switchLanguage } from './tabs.mjs';

const inCorner = (steps) =>
  visit('dist/lessons/en/worksheet.html', {}, async (page) => {
    await page.locator('.seeded summary').click();
    await steps(page);
  });

const shownIn = (page) => () =>
  page.locator('latency-exercise:visible').evaluateAll((all) => all.map(({ kind, seed }) => `${kind} ${seed}`));

test('a worksheet follows its seed, and only the key has the answers', () =>
  inCorner(async (page) => {
    const exercise = page.locator('[data-sheet] latency-exercise[kind="median-and-mean"] .widget');
    await page.locator('select[name=lesson]').selectOption('mean-vs-percentiles');
    await page.locator('input[name=key]').uncheck();
    await page.locator('input[name=seed]').fill('0');
    await says(exercise, /400/);
    assert.doesNotMatch(await exercise.textContent(), /70\.1/);
    await page.locator('input[name=key]').check();
    await says(exercise, /70\.1/);
    await page.locator('input[name=seed]').fill('7');
    await eventually(async () => assert.doesNotMatch(await exercise.textContent(), /70\.1/));
    await assertUsable(page);
  }));

test('each edition has the exercises that it was printed with', () =>
  inCorner(async (page) => {
    await page.locator('input[name=seed]').fill('٧');
    for (const [edition, exercises] of Object.entries(JSON.parse(frozen('worksheet-seed-7.json')))) {
      await page.locator('select[name=edition]').selectOption(edition);
      await becomes(shownIn(page), exercises);
    }
    await page.locator('select[name=lesson]').selectOption('tail-signature');
    await becomes(shownIn(page), ['read-signatures 7', 'supported-percentile 7', 'shape-the-data 8']);
  }));

test('each printed sheet has a name line and its seed, and the key’s highlights need no background', () =>
  inCorner(async (page) => {
    await page.locator('input[name=key]').uncheck();
    await page.emulateMedia({ media: 'print' });
    await says(page.locator('.sheet-title:visible').last(), /Worksheet · Seed 1 · Edition 2/);
    assert.equal(await page.locator('.name-line:visible').count(), await page.locator('[data-sheet]').count());
    await page.emulateMedia({ media: 'screen' });
    await page.locator('input[name=key]').check();
    await page.emulateMedia({ media: 'print' });
    const inks = (mark) => [mark, mark.closest('ul')].map((each) => getComputedStyle(each).color);
    const [highlight, text] = await page.locator('.sorted mark').first().evaluate(inks);
    assert.equal(highlight, text);
    assert.equal(await page.locator('.name-line:visible').count(), 0);
  }));

test('choosing a set closes the corner, so that the two are never printed together', () =>
  inCorner(async (page) => {
    await becomes(() => page.locator('.leaf').count(), 0);
    await page.locator('select[name=versions]').selectOption('3');
    await becomes(() => page.locator('.leaf:visible').count(), 3);
    await becomes(() => page.locator('[data-sheet]:visible').count(), 0);
  }));

for (const cachesPages of [false, true]) {
  test(`the controls and the sheet agree after a reload, another language and Back, with the page cache ${cachesPages ? 'on' : 'off'}`, () =>
    inTabs({ cachesPages }, async (openTab) => {
      const page = await openTab('/dist/lessons/en/worksheet.html');
      const isOf = async (seed) => {
        await holds(page.locator('[name=seed]:visible'), seed);
        await holds(page.locator('select[name=lesson]'), 'mean-vs-percentiles');
        const shown = page.locator('[data-sheet]:visible latency-exercise');
        const read = (all) => all.map((each) => `${each.getAttribute('seed')} ${each.getAttribute('sheet')}`);
        await becomes(() => shown.evaluateAll(read), [`${seed} key`, `${seed} key`, `${seed} key`]);
      };
      await page.locator('.seeded summary').click();
      await page.locator('select[name=lesson]').selectOption('mean-vs-percentiles');
      await page.locator('[name=seed]').fill('7');
      await page.locator('[name=key]').check();
      await page.reload();
      await isOf('7');
      await switchLanguage(page, 'ar');
      await isOf('7');
      await page.locator('[name=seed]').fill('8');
      await goBack(page);
      await isOf('8');
    }));
}
