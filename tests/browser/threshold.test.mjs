// The cumulative curve: alone, in the playground, and with a threshold to drag.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { byMouse, ringCentre, swipe } from './chart-gestures.mjs';
import { withSite } from './server.mjs';
import { assertUsable, becomes, eventually, PHONE, says, shows, visit, visitWidget } from './support.mjs';

const visitThreshold = (properties, steps, options = {}) =>
  visitWidget('latency-threshold', { properties, ...options }, steps);
const field = (widget, name) => widget.locator(`input[name=${name}]`);
const thresholdOf = async (widget) => Number(await field(widget, 'threshold').inputValue());
const verdictIs = (widget, verdict) =>
  becomes(() => widget.locator('[data-outcome]').getAttribute('data-outcome'), verdict);

async function focusHandle(widget) {
  await widget.locator('.chart-summary').waitFor();
  await widget.locator('canvas').evaluate((canvas) => canvas.scrollIntoView({ block: 'center' }));
  await widget.locator('canvas').press('End');
}

test('an embedded curve gives the share within its target, and p95 of all requests', () =>
  visitWidget('latency-chart', { properties: { chart: 'cumulative-curve', target: '100' } }, async (widget) => {
    await says(
      widget.locator('.chart-summary'),
      /^ ?90% of the requests \(9 of 10\) succeeded within 100 ms\. .* 95% at 250\.0 ms/,
    );
    await says(widget.locator('.spread'), /Method: Nearest rank/);
    await widget.evaluate((chart) => Object.assign(chart, { values: '10, 20, 300, timeout', lang: 'es' }));
    await says(widget.locator('.chart-summary'), /50 % \(2 de 4\)\. La curva nunca alcanza el 95 %/);
  }));

test('a playground’s curve waits for the rest of the engine, while its other charts are drawn', () => {
  let release;
  const released = new Promise((settle) => (release = settle));
  return withSite({ delays: (path) => /engine-rest/.test(path) && released }, (origin) =>
    visit(`${origin}/index.html?lang=en`, {}, async (_, playground) => {
      await shows(playground, { p95: '143.8' });
      await playground.evaluate((element) => (element.charts = 'quartiles, cumulative-curve'));
      await playground.locator('.charts').getByText('Loading…').waitFor();
      await says(playground.locator('.chart-summary'), /interquartile range of 2\.8/);
      release();
      await says(playground.locator('.chart-summary'), /reaches 95% at 250\.0 ms/);
    }).finally(release),
  );
});

for (const [pointer, options, drag] of [
  ['the mouse', {}, byMouse],
  ['a finger', { ...PHONE, isMobile: true }, (page, from, across) => swipe(page, from, across, 4)],
]) {
  test(`${pointer} drags the threshold by its line, and the field and the share follow`, () =>
    visitThreshold(
      { lang: 'ar' },
      async (widget, page) => {
        await shows(widget, { percentile: '250.0' });
        await verdictIs(widget, 'missed');
        await focusHandle(widget);
        const { x, y } = await ringCentre(page);
        await drag(page, { x, y: y + 100 }, 35);
        await eventually(async () => assert((await thresholdOf(widget)) > 250));
        await says(widget.locator('[data-stat=share]'), /^100%$/);
        await verdictIs(widget, 'met');
        await assertUsable(page);
      },
      options,
    ));
}

test('arrow keys move the threshold from what was typed, and a request on it is within it', () =>
  visitThreshold({ lang: 'es' }, async (widget, page) => {
    await field(widget, 'threshold').fill('11,5');
    await says(widget.locator('.chart-summary'), /11,5 ms o menos: 50 %/);
    await focusHandle(widget);
    await page.keyboard.press('ArrowRight');
    await becomes(() => thresholdOf(widget), 12);
    await says(widget.locator('[data-stat=share]'), /^70 %$/);
  }));

test('six timeouts miss an objective that the 94 successes pass, at any threshold', () =>
  visitThreshold({}, async (widget) => {
    await widget.locator('select[name=preset]').selectOption('successes');
    await shows(widget, { share: '100%', percentile: '135.0' });
    await field(widget, 'timeouts').fill('6');
    await shows(widget, { share: '94%', percentile: '135.0', budget: '5', misses: '6' });
    await says(widget.locator('[data-outcome=missed]'), /Missed Objective: at least 95% .* to succeed within 200 ms/);
    await says(widget.locator('.notice'), /p95 is within the threshold, yet the objective is missed/);
    await field(widget, 'threshold').fill('10 s');
    await says(widget.locator('.chart-summary'), /94% .* within 10,000 ms\. The curve never reaches 95%/);
    await field(widget, 'objective').fill('94');
    await verdictIs(widget, 'met');
  }));

test('the lesson’s five timeouts are one too many for 99 requests, as its prose explains', () =>
  visit('dist/lessons/en/within-the-target.html', {}, async (page) => {
    const widget = page.locator('latency-threshold').nth(1);
    await field(widget, 'timeouts').fill('5');
    await shows(widget, { share: '94.9%', budget: '4', misses: '5' });
    await says(page.locator('main'), /only 99 requests\. 5% of 99 is just under 5, so only 4 may miss/);
  }));

test('a remark on a field takes the width of all three, which stay level', () =>
  visitThreshold(
    { lang: 'es-MX', values: '1, 2' },
    async (widget) => {
      await says(widget.locator('[name=preset] :checked'), /^Datos de partida$/);
      await field(widget, 'threshold').fill('10,000');
      const remark = widget.locator('#threshold-doubt');
      await says(remark, /^Se leyó como 10000 ms, es decir, con separador de miles\.$/);
      const boxes = [remark, widget.locator('.field-row'), field(widget, 'threshold'), field(widget, 'timeouts')];
      const [note, row, first, last] = await Promise.all(boxes.map((each) => each.boundingBox()));
      assert.deepEqual([note.width, last.y], [row.width, first.y]);
    },
    PHONE,
  ));

test('a file’s fast failures and timed timeouts count against the share', () =>
  visitThreshold({ target: '5000' }, async (widget) => {
    const rows = [
      ...Array(7).fill('40,200,OK,true'),
      '2,503,Unavailable,false',
      '3000,Non HTTP response code: java.net.SocketTimeoutException,Read timed out,false',
      '60,200,OK,true',
    ];
    const lines = rows.map((row, at) => `${1700000000000 + at},home,${row}`);
    const buffer = Buffer.from(['timeStamp,label,elapsed,responseCode,responseMessage,success', ...lines].join('\n'));
    await widget.locator('input[type=file]').setInputFiles({ name: 'run.csv', mimeType: 'text/csv', buffer });
    await shows(widget, { share: '80%', percentile: '60.0', misses: '2' });
    await widget.locator('.chart-foot summary').click();
    await says(widget.locator('.chart-tables'), /stops at 80%\. Shaded above it: timeouts \(1\) \+ failures \(1\)/);
  }));

test('buckets give a range, a summary no share, and an example can be undone', () =>
  visitThreshold({ target: '300' }, async (widget) => {
    const text = widget.locator('textarea');
    await text.fill('0-50: 120\n50-100: 50\n100-200: 16\n200-500: 12\n500-1000: 2');
    await shows(widget, { share: '93% to 99%' });
    await verdictIs(widget, 'undecided');
    await widget.locator('select[name=preset]').selectOption('ten-values');
    await shows(widget, { share: '100%' });
    await widget.locator('button[name=undo]').click();
    await shows(widget, { share: '93% to 99%' });
    await text.fill('p50 12\np95 183\np99 240');
    await says(widget.locator('.notice'), /A summary does not say how many/);
    assert.equal(await widget.locator('[data-stat]').count(), 0);
  }));

test('a field that cannot be used says so, and no figures stay behind', () =>
  visitThreshold({}, async (widget) => {
    for (const [name, bad, good, message] of [
      ['threshold', '', '200', /Give a threshold/],
      ['objective', '0', '95', /objective above 0%/],
      ['timeouts', '2.5', '', /whole number/],
    ]) {
      await field(widget, name).fill(bad);
      await says(widget.locator('[role=alert], .warning'), message);
      await becomes(() => widget.locator('[data-stat]').count(), 0);
      await field(widget, name).fill(good);
      await shows(widget, { share: '90%' });
    }
  }));

test('a locked target can be neither typed nor dragged', () =>
  visitThreshold({ lock: 'target', target: '12' }, async (widget, page) => {
    await focusHandle(widget);
    await page.keyboard.press('ArrowLeft');
    await says(widget.locator('.chart-tip'), /Within \(ms\): 14 /);
    assert.equal(await thresholdOf(widget), 12);
    assert.equal(await field(widget, 'threshold').isEditable(), false);
  }));
