// In a lesson, a widget shows the controls that the steps use, and folds the rest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, becomes, open, PHONE, says, shows, visit } from './support.mjs';

const controlsInSight = (widget) =>
  widget
    .locator(':is(input, select)')
    .evaluateAll((all) => all.filter((each) => !each.closest('details:not([open])')).map(({ name }) => name));

test('the run reader opens on its resources, follows the lesson’s steps, and still takes other counts', () =>
  visit('dist/lessons/en/reading-a-load-test.html', PHONE, async (page) => {
    const widget = page.locator('latency-run-reader');
    const resources = ['appCpu', 'databaseCpu', 'generatorCpu', 'poolUsed', 'poolSize', 'poolWaiting'];
    await becomes(() => controlsInSight(widget), resources);
    for (const [name, text, outcome] of [
      ['appCpu', '95', /Bottleneck: the connection pool/],
      ['poolWaiting', '0', /Likely bottleneck: the app’s CPU/],
      ['generatorCpu', '95', /not valid.*generator’s CPU is at 95%/],
    ]) {
      await widget.locator(`[name=${name}]`).fill(text);
      await says(widget.locator('[role=status]'), outcome);
    }
    await open(widget, 'own-run');
    await widget.locator('[name=wrongBody]').fill('120');
    await shows(widget, { throughput: '19.6', errorRate: '2.0' });
  }));

test('each probe shows its addresses, the benchmark its concurrency too, and a folded setting is used', () =>
  visit('dist/lessons/ar/measuring-an-endpoint.html', PHONE, async (page) => {
    const probe = (place) => page.locator('latency-probe').nth(place);
    await becomes(() => controlsInSight(probe(0)), ['url', 'practice']);
    await becomes(() => controlsInSight(probe(1)), ['url', 'practice', 'concurrency']);
    await becomes(() => controlsInSight(probe(2)), ['url', 'practice', 'url-b', 'practice-b']);
    await open(probe(0), 'settings');
    await assertUsable(page);
    await probe(0).locator('[name=requests]').fill('3');
    await probe(0).locator('[name=start]').click();
    await says(probe(0).locator('[role=status]').first(), /3 طلبات/);
    await probe(0).locator('[name=target-p95]').waitFor({ state: 'attached' });
    assert.equal(await probe(0).locator('[name=target-p95]').isVisible(), false);
  }));
