import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, eventually, PHONE, says, visitWidget } from './support.mjs';

const loadModel = (lang, options, body) =>
  visitWidget('latency-load-model', { ...options, properties: { lang } }, body);

test('more users flatten the throughput and bring errors, until the pool grows', () =>
  loadModel('en', {}, async (widget) => {
    await says(widget.locator('.badge'), /Simulated/);
    await says(widget.locator('#load-throughput-summary'), /With 40 users: 3[5-7]\./);
    await says(widget.locator('#load-errors-summary'), /With 40 users: 0\.0/);
    await widget.locator('[name=users]').press('End');
    await says(widget.locator('#load-throughput-summary'), /With 400 users: (9[7-9]|10[0-2])\./);
    await says(widget.locator('#load-errors-summary'), /With 400 users: [45]\d\./);
    await widget.locator('[name=pool]').press('End');
    await says(widget.locator('#load-throughput-summary'), /With 400 users: (19[5-9]|20[0-4])\./);
    assert.equal(await widget.locator('.chart-scales').count(), 0);
  }));

test('a stall is hidden from waiting users, on an Arabic phone', () =>
  loadModel('ar', PHONE, async (widget, page) => {
    await widget.evaluate((element) => (element.locale = 'en'));
    await widget.locator('[name=stall]').check();
    await eventually(async () => {
      const cells = await widget.locator('[data-figure=p95] td').allTextContents();
      const [waiting, steady] = cells.map((cell) => Number(cell.replaceAll(',', '')));
      assert(waiting < 500 && steady > 2000, cells.join(' and '));
    });
    await widget.locator('#load-stall-summary').waitFor();
    await assertUsable(page);
  }));

test('the note under the stall says whether p95 hides it, with few users and with a long queue', () =>
  loadModel('en', {}, async (widget) => {
    const note = widget.locator('table + [role=status]');
    const row = (figure) => widget.locator(`[data-figure=${figure}] td`);
    await widget.locator('[name=stall]').check();
    await says(note, /Without the stall, p95 is 313\.\d ms.*hides the stall/);
    await says(row('sent'), /^37 177$/);
    await widget.locator('[name=users]').press('End');
    await says(note, /p95 is 3,430\.\d ms.*shows the stall too/);
    await says(row('sent'), /^95 496$/);
    await says(row('p95'), /^7,895\.\d 8,269\.\d$/);
  }));
