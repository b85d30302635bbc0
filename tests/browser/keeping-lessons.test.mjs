// What is entered in a lesson is there in each of its languages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rightReplies } from './answering.mjs';
import { becomes, eventually, PHONE, says } from './support.mjs';
import { goBack, holds, inTabs, switchLanguage } from './tabs.mjs';

const lesson = (name, language = 'en') => `/dist/lessons/${language}/${name}.html`;
const byHand = (page) => page.locator('latency-exercise[kind=percentile-by-hand]').first();

for (const cachesPages of [false, true]) {
  const cache = `with the page cache ${cachesPages ? 'on' : 'off'}`;

  test(`a prediction, a widget and a variant go to another language, and Back shows the later work, ${cache}`, () =>
    inTabs({ cachesPages }, async (openTab) => {
      const page = await openTab(lesson('computing-percentiles'));
      const [prediction, exercise] = [page.locator('.prediction').first(), byHand(page)];
      const [values, answer] = [page.locator('latency-playground textarea'), exercise.locator('[name=value]')];
      await prediction.locator('input:not([data-right])').first().check();
      await values.fill('1, 2, x');
      await exercise.getByText('Another like this').click();
      await answer.fill('1,234');
      const seed = await exercise.getAttribute('seed');

      await switchLanguage(page, 'es');
      await holds(values, '1, 2, x');
      await holds(answer, '1.234');
      assert.equal(await exercise.getAttribute('seed'), seed);
      assert(await prediction.locator('input:not([data-right])').first().isChecked());
      await prediction.locator('[data-right]').check();
      await prediction.locator('summary').click();
      await values.fill('4; 5');
      await answer.fill('2.500');

      assert.equal(await goBack(page), cachesPages);
      await holds(values, '4; 5');
      await holds(answer, '2,500');
      await says(prediction.locator('details[open] [role=status]'), /You called it/);
      assert(await prediction.locator('[data-right]').isDisabled());
    }));
}

test('the place is kept in another language and after a reload, and a link opens a lesson at its start', () =>
  inTabs(PHONE, async (openTab) => {
    const page = await openTab(lesson('computing-percentiles'));
    const last = page.locator('latency-exercise').last();
    const isInView = async () => {
      await last.locator('.widget').waitFor();
      await page.locator('latency-playground .widget').waitFor();
      await eventually(async () => {
        const { y } = await last.boundingBox();
        assert(Math.abs(y - 200) < 60, `the exercise is at ${y}`);
      });
    };
    await eventually(async () => {
      await last.locator('.widget').evaluate((widget) => scrollBy(0, widget.getBoundingClientRect().top - 200));
      await page.locator('latency-playground .playground:not(.starting)').waitFor();
      assert(Math.abs((await last.boundingBox()).y - 200) < 2);
    });
    await switchLanguage(page, 'ar');
    await isInView();
    await page.reload();
    await isInView();

    await page.locator('.brand').click();
    await page.locator('a[href="computing-percentiles.html"]').click();
    await last.locator('.widget').waitFor();
    assert.equal(await page.evaluate(() => scrollY), 0);
  }));

test('an unchanged answer is no new attempt, and "Correct" goes when the answer is changed', () =>
  inTabs({}, async (openTab) => {
    const page = await openTab(lesson('computing-percentiles'));
    const exercise = byHand(page);
    const [answer, status] = [exercise.locator('[name=value]'), exercise.locator('[role=status]')];
    await page.evaluate(() => {
      window.heard = [];
      addEventListener('latency-answer', ({ detail }) => window.heard.push(detail.mistake));
    });
    const check = async (text, feedback) => {
      await answer.fill(text);
      await exercise.locator('[type=submit]').dblclick();
      await says(status, feedback);
    };
    // No variant has a named mistake as far off as these.
    await check('7777777', /too high(?!.*Hint)/);
    await check((await rightReplies(exercise)).value, /Correct/);
    assert.deepEqual(await page.evaluate(() => window.heard), ['too-high', null]);
    await page.locator('h1').click();
    await exercise.locator('[type=submit]').click();
    await becomes(() => page.evaluate(() => window.heard), ['too-high', null, null]);
    await answer.pressSequentially('0');
    await says(status, /^$/);

    await check('8888888', /too high.*Hint/);
    await page.reload();
    await says(status, /too high.*Hint/);
  }));

test('"Another like this" can be undone, variant after variant', () =>
  inTabs({}, async (openTab) => {
    const exercise = byHand(await openTab(lesson('computing-percentiles')));
    const answer = exercise.locator('[name=value]');
    const tried = [];
    for (const text of ['11', '22']) {
      await answer.fill(text);
      tried.unshift([await exercise.getAttribute('seed'), text]);
      await exercise.getByText('Another like this').click();
      await holds(answer, '');
    }
    for (const [seed, text] of tried) {
      await exercise.locator('[name=undo]').click();
      await holds(answer, text);
      assert.equal(await exercise.getAttribute('seed'), seed);
    }
  }));

for (const cachesPages of [false, true]) {
  test(`a reset of progress takes the answers too, and Undo gives them back, with the page cache ${cachesPages ? 'on' : 'off'}`, () =>
    inTabs({ cachesPages }, async (openTab) => {
      const page = await openTab(lesson('computing-percentiles'));
      const [prediction, answer] = [page.locator('.prediction').first(), byHand(page).locator('[name=value]')];
      const values = page.locator('latency-playground textarea');
      const onIndex = async (name) => {
        await page.goto(lesson('index'));
        await page.locator(`[name=${name}]`).click();
        assert.equal(await goBack(page), cachesPages);
        await holds(values, '1, 2');
      };
      page.on('dialog', (dialog) => dialog.accept());
      await values.fill('1, 2');
      await prediction.locator('[data-right]').check();
      await prediction.locator('summary').click();
      await answer.fill((await rightReplies(byHand(page))).value);
      await answer.press('Enter');
      await says(byHand(page).locator('[part=feedback]'), /Correct!/);

      await onIndex('reset');
      await holds(answer, '');
      assert.equal(await byHand(page).getByText('Correct!').count(), 0);
      assert.equal(await prediction.locator(':checked, :disabled, [open]').count(), 0);
      await onIndex('undo');
      await says(byHand(page).locator('[part=feedback]'), /Correct!/);
      await says(prediction.locator('details[open] [role=status]'), /You called it/);
    }));
}
