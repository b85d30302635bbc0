// The prose and the widgets of a lesson write numbers alike, in the reader's notation.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { becomes, says, visit } from './support.mjs';

const LESSON = (language) => `dist/lessons/${language}/reading-a-load-test.html`;
const figures = (page) =>
  Promise.all(['11880', '19.8'].map((value) => page.locator(`data[value="${value}"]`).first().textContent()));

for (const [language, locale, expected] of [
  ['es', 'es-MX', ['11,880', '19.8']],
  ['es', 'es-ES', ['11.880', '19,8']],
  ['es', 'en-US', ['11\u202f880', '19,8']],
  ['ar', 'ar-EG', ['١١٬٨٨٠', '١٩٫٨']],
  ['ar', 'ar-MA', ['11.880', '19,8']],
  ['en', 'es-ES', ['11,880', '19.8']],
]) {
  test(`${language} in a browser set to ${locale}`, () =>
    visit(LESSON(language), { locale }, async (page) => {
      await says(page.locator('latency-run-reader .widget'), new RegExp(expected[1].replace('.', '\\.')));
      await becomes(() => figures(page), expected);
    }));
}

test('with scripts off, no Spanish reader can take thousands for decimals', () =>
  visit(LESSON('es'), { javaScriptEnabled: false }, async (page) =>
    assert.deepEqual(await figures(page), ['11\u202f880', '19,8']),
  ));

test('names and code keep their digits where the prose takes Arabic ones', () =>
  visit('dist/lessons/ar/computing-percentiles.html', { locale: 'ar-EG' }, async (page) => {
    await says(page.locator('main > p'), /١٤٣٫٨|٣٧٫٦/);
    const text = await page.locator('main').innerText();
    assert.match(text, /p95[^]*n=100/);
    assert.doesNotMatch(text, /[A-Za-z][٠-٩]/);
  }));
