import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, becomes, PHONE, says, visitWidget } from './support.mjs';

const onFanOut = (lang, options, steps) =>
  visitWidget('latency-fan-out', { address: `index.html?lang=${lang}`, ...options }, steps);
const pagesOf = (widget) => () =>
  Promise.all(['waits', 'claimed', 'loads'].map((fate) => widget.locator(`.pages .${fate}`).count()));

test('one slow call in a hundred reaches half the pages at 69 calls, by touch in Arabic', () =>
  onFanOut('ar', PHONE, async (widget, page) => {
    for (const [calls, share, pages] of [
      [1, /^1\.0%/, [1, 0, 99]],
      [10, /^9\.6%/, [10, 0, 90]],
      [69, /^50\.0%/, [50, 19, 31]],
      [100, /^63\.4%/, [63, 37, 0]],
    ]) {
      await widget.locator(`button[value="${calls}"]`).tap();
      await says(widget.locator('.result'), share);
      await becomes(pagesOf(widget), pages);
      assert.equal(await widget.locator('[name=calls]').inputValue(), String(calls));
      assert.equal(await widget.locator('[name=slider]').inputValue(), String(calls));
    }
    await assertUsable(page);
  }));

test('the slider and the fields stay in step, and the working has their numbers', () =>
  onFanOut('es', { locale: 'es-ES', colorScheme: 'dark' }, async (widget, page) => {
    const field = (name) => widget.locator(`[name=${name}]`);
    await field('calls').fill('٢٠');
    await becomes(() => field('slider').inputValue(), '20');
    await field('slider').press('ArrowRight');
    await becomes(() => field('calls').inputValue(), '21');

    await field('share').fill('2,5');
    await says(widget.locator('[data-step=fast]'), /0,975\^21 ≈ 58,8%/);
    await says(widget.locator('[data-step=slow]'), /100% − 58,8% ≈ 41,2%/);
    await says(widget.locator('[data-step=added]'), /21 × 2,5% = 52,5%/);

    await field('calls').fill('200');
    await says(widget.locator('.result'), /^99,4 %/);
    await says(widget.locator('.small'), /No pueden esperar más páginas/);
    await assertUsable(page);
  }));

test('a number that cannot be used is explained, and leaves no figure behind', () =>
  onFanOut('en', {}, async (widget) => {
    await widget.locator('[name=calls]').fill('2.5');
    await widget.locator('[name=share]').fill('120');
    await says(widget.locator('#calls-error'), /not a whole number/);
    await says(widget.locator('#share-error'), /over 100/);
    await says(widget.locator('.result'), /^Give the calls per page/);
    await becomes(pagesOf(widget), [0, 0, 0]);
  }));
