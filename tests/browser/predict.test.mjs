import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, becomes, PHONE, says, visitWidget } from './support.mjs';

const predict = (properties, body) => visitWidget('latency-predict', { ...PHONE, properties }, body);

test('the truth is hidden until a prediction made by keyboard and pointer is committed', () =>
  predict({ lang: 'en' }, async (widget, page) => {
    await widget.getByRole('slider', { name: 'p95' }).press('End');
    const axis = await widget.locator('svg').boundingBox();
    await widget.getByRole('slider', { name: 'Mean' }).hover();
    const grip = await widget.getByRole('slider', { name: 'Mean' }).boundingBox();
    await page.mouse.down();
    await page.mouse.move(grip.x + grip.width / 2 + axis.width / 2, grip.y + grip.height / 2);
    await page.mouse.up();
    assert.equal(await widget.locator('[data-stat]').count(), 0);
    await widget.locator('button').press('Enter');
    await says(widget.locator('[data-stat]'), /34\.9 ms.*143\.8 ms/);
    await says(widget.getByRole('status'), /mean was 90\.1 ms too high, and your p95 was 106\.2 ms too high/);
    await assertUsable(page);
  }));

test('the median can be asked in place of p95, and moving a mark hides the truth again', () =>
  predict({ lang: 'en', percentile: 50 }, async (widget) => {
    const median = widget.getByRole('slider', { name: 'Median' });
    await median.press('PageUp');
    await widget.locator('button').click();
    await says(widget.locator('[data-stat=p50]'), /11\.5 ms/);
    await says(widget.getByRole('status'), /mean was 34\.9 ms too low, and your median was very close/);
    assert.doesNotMatch(await widget.locator('.widget').textContent(), /p95|inclusive/);
    await median.press('ArrowRight');
    await becomes(() => widget.locator('[data-stat]').count(), 0);
  }));

test('a bad value or percentile is named, and new values start a new prediction', () =>
  predict({ lang: 'es', values: '8, -9', percentile: '101' }, async (widget) => {
    await says(widget.getByRole('alert'), /-9.*percentile/);
    await widget.locator('button').click();
    await widget.evaluate((element) => Object.assign(element, { values: [0, 100], percentile: null }));
    await becomes(() => widget.locator('[data-stat], [role=alert]').count(), 0);
    await widget.locator('button').click();
    await says(widget.getByRole('status'), /50,0 ms por debajo y tu p95, 95,0 ms por debajo/);
  }));
