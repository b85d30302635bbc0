import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, eventually, PHONE, says, visitWidget } from './support.mjs';

test('p99 settles as the draws grow, and a new draw goes on top', () =>
  visitWidget('latency-sampling', { ...PHONE, address: 'index.html?lang=ar' }, async (widget, page) => {
    const column = (place) => widget.locator(`tbody tr > :nth-child(${place})`).allTextContents();
    await says(widget.locator('.badge'), /محاكاة/);
    assert.deepEqual(await column(3), Array(8).fill('–'));
    const before = await column(1);
    await widget.locator('button').press('Enter');
    await eventually(async () => assert.deepEqual((await column(1)).slice(1), before.slice(0, -1)));
    await assertUsable(page);

    await widget.locator('[value="10000"]').check();
    await says(widget.locator('[role=status] b'), /246\.6/);
    await eventually(async () => assert.ok((await column(1)).every((p99) => Math.abs(p99 - 246.6) < 25)));
  }));
