import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rightReplies } from './answering.mjs';
import { PHONE, says, visit } from './support.mjs';

const hasFocus = (target) => target.evaluate((element) => element.matches(':focus'));

async function pressUntilOn(page, key, target, most) {
  await target.waitFor();
  for (let presses = 0; !(await hasFocus(target)); presses++) {
    assert(presses < most, `${key} does not reach ${target}`);
    await page.keyboard.press(key);
  }
}

const tabTo = (page, target) => pressUntilOn(page, 'Tab', target, 150);

async function choose(page, options, wanted) {
  await tabTo(page, options.first());
  await pressUntilOn(page, 'ArrowDown', options.and(page.locator(wanted)), 5);
  await page.keyboard.press('Space');
}

test('a lesson is completed in Arabic by keyboard alone, and is still complete after a reload', () =>
  visit('dist/lessons/ar/mean-vs-percentiles.html', PHONE, async (page) => {
    const prediction = page.locator('.prediction');
    await choose(page, prediction.getByRole('radio'), '[data-right]');
    await tabTo(page, prediction.locator('summary'));
    await page.keyboard.press('Enter');
    await prediction.locator('details[open]').waitFor();

    for (const kind of ['explain-a-run', 'median-and-mean', 'shape-the-data']) {
      assert.doesNotMatch(await page.locator('.meter').first().textContent(), /اكتمل/);
      const exercise = page.locator(`latency-exercise[kind="${kind}"]`);
      for (const [name, text] of Object.entries(await rightReplies(exercise))) {
        const field = exercise.locator(`input[name=${name}]`);
        if (name === 'figure') {
          await choose(page, field, `[value=${text}]`);
          continue;
        }
        await tabTo(page, field);
        await page.keyboard.type(text.replace('.', '٫').replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]));
      }
      await page.keyboard.press('Enter');
      await exercise.locator('.good').first().waitFor();
    }
    await says(page.locator('.meter'), /اكتمل الدرس/);

    await page.reload();
    await says(page.locator('.meter'), /اكتمل الدرس/);
  }));
