import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, PHONE, says, visitWidget } from './support.mjs';

test('windows merge, an empty one has no p95, and a bad count is refused', () =>
  visitWidget('latency-windows', { ...PHONE, address: 'index.html?lang=es' }, async (widget, page) => {
    const p95 = (id) => widget.locator(`[data-p95=${id}]`);
    await says(p95('average'), /^505,0/);
    await says(p95('merged'), /^20,0/);
    await says(p95('histogram'), /^20,1/);
    await widget.locator('[name=digits][value="1"]').check();
    await says(p95('histogram'), /^20,5/);
    await assertUsable(page);

    await widget.locator('[name=b-slow]').fill('2,5');
    await says(widget.locator('[role=alert]'), /enteros/);
    assert.ok(await p95('merged').isHidden());
    await widget.locator('[name=b-slow]').fill('0');
    await widget.locator('[name=b-fast]').fill('0');
    await says(p95('b'), /sin mediciones/);
    await says(p95('merged'), /^10,0/);
  }));
