import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, becomes, eventually, open, PHONE, says, visitWidget } from './support.mjs';

const TRUTH = 150 + 60 * Math.log(5);

const sampling = (language, steps) =>
  visitWidget('latency-sampling', { ...PHONE, address: `index.html?lang=${language}` }, steps);

/** Each test's p99 and the ends of its interval. A dash is NaN. */
const figuresOf = (widget) =>
  widget
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll('td')].map((cell) => Number(cell.textContent))));

test('small tests mostly miss the tail and have no upper end, and large ones settle on the truth', () =>
  sampling('ar', async (widget, page) => {
    await says(widget.locator('.badge'), /محاكاة/);
    await says(widget.locator('svg'), /246\.6/);
    await says(widget.getByRole('status'), /أقل من أن يكون لأي فترة طرف أعلى/);
    await open(widget, 'table');
    await becomes(() => widget.locator('tbody tr').count(), 100);
    const small = await figuresOf(widget);
    assert(small.filter(([p99]) => p99 <= 20).length > 50);
    assert(small.every(([, , high]) => Number.isNaN(high)));
    await assertUsable(page);

    await widget.locator('[value="10000"]').check();
    await eventually(async () => assert((await figuresOf(widget)).every(([p99]) => Math.abs(p99 - TRUTH) < 25)));
  }));

test('the bars that miss the truth are the ones marked and counted, in each new set of tests', () =>
  sampling('en', async (widget) => {
    await open(widget, 'table');
    await widget.locator('[value="1000"]').check();
    await says(widget.getByRole('status'), /intervals hold/);
    await becomes(() => widget.locator('tbody tr').count(), 100);
    for (let set = 0; set < 3; set++) {
      const figures = await figuresOf(widget);
      const missing = figures.flatMap(([, low, high], place) => (low > TRUTH || high < TRUTH ? [place] : []));
      const marked = await widget
        .locator('.test')
        .evaluateAll((bars) => bars.flatMap((bar, place) => (bar.textContent.includes('×') ? [place] : [])));
      assert(missing.length > 0);
      assert.deepEqual(marked, missing);
      await says(widget.getByRole('status'), new RegExp(`${100 - missing.length} of the 100 intervals hold`));
      await widget.locator('button').press('Enter');
      await eventually(async () => assert.notDeepEqual(await figuresOf(widget), figures));
    }
  }));
