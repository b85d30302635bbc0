import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { assertUsable, becomes, eventually, open, PHONE, says, visit, visitWidget } from './support.mjs';

/** `body` gets the widget and a learner's moves. The clock starts paused at second 20. */
const live = (lang, options, body) =>
  visitWidget('latency-live', { ...options, properties: { lang } }, async (widget, page) => {
    const named = (name) => widget.locator(`[name="${name}"]`);
    const goTo = (second) => named('time').fill(String(second));
    const during = async (fault, from, to) => {
      // A press acts from the next second.
      for (const second of [from, to]) {
        await goTo(second - 0.5);
        await named(fault).click();
      }
    };
    const summary = async () => {
      await goTo(180);
      const cells = widget.locator('[data-section=summary] td');
      await cells.first().waitFor();
      return (await cells.allTextContents()).slice(0, 2).map((cell) => Number(cell.replaceAll(',', '')));
    };
    await goTo(20);
    await body({ page, widget, named, goTo, during, summary, status: widget.locator('[role=status]') });
  });

const latencySummary = (widget) => widget.locator('#http_req_duration-percentiles-summary');
const tally = (widget, name) => widget.locator(`[data-tally=${name}]`);

test('it opens with lines on its charts, and a fault starts it', () =>
  visit('dist/lessons/en/live-metrics.html', {}, async (page) => {
    const widget = page.locator('latency-live');
    await widget.scrollIntoViewIfNeeded();
    await says(latencySummary(widget), /up to second [34]\d is/);
    await says(widget.locator('[name=play]'), /Start/);
    await widget.locator('[name=outage]').click();
    await says(widget.locator('[name=play]'), /Pause/);
  }));

test('an outage holds the charts back, and they catch up with the same load', () =>
  live('en', {}, async ({ widget, named, goTo, summary, status }) => {
    await says(widget.locator('.badge'), /Simulated/);
    const [calm] = await summary();
    await goTo(22);
    await named('outage').click();
    await goTo(52);
    assert.equal(await named('outage').getAttribute('aria-pressed'), 'true');
    await says(status, /Sending failed/);
    await says(widget.locator('[data-machine="1"]'), /In the queue: 6, retry at 56 s/);
    await says(latencySummary(widget), /up to second 20 is/);
    await named('outage').click();
    await goTo(62);
    await says(latencySummary(widget), /up to second 60 is/);
    assert(calm > 10_000);
    assert.deepEqual(await summary(), [calm, calm]);
  }));

test('each fault shows in the queue, and the totals survive them all', () =>
  live('en', {}, async ({ widget, named, goTo, during, summary, status }) => {
    await during('lost-ack', 22, 27);
    await goTo(27);
    await says(tally(widget, 'unacknowledged'), /: 2/);
    await says(tally(widget, 'repeats'), /: [1-9]/);
    await during('http-429', 42, 47);
    await says(tally(widget, 'retrying'), /: 2/);
    await during('http-400', 62, 72);
    await says(tally(widget, 'dropped'), /: 4/);
    await during('channel-full', 82, 92);
    await says(tally(widget, 'lost'), /: 4/);
    await during('cpu-busy', 102, 122);
    await goTo(110);
    await says(status, /CPU at its limit/);
    const [recorded, arrived] = await summary();
    assert.equal(arrived, recorded);
    await open(widget, 'log');
    await becomes(() => widget.locator('[data-section=log] tr', { hasText: 'Discarded' }).count(), 4);
    await widget.getByText('Reset').click();
    await goTo(110);
    assert.equal(await named('cpu-busy').getAttribute('aria-pressed'), 'false');
  }));

test('an outage that outlasts the drain leaves batches undelivered', () =>
  live('en', {}, async ({ widget, named, goTo, summary, status }) => {
    await named('outage').click();
    await goTo(170);
    await says(status, /The queue is over its limit/);
    const [recorded, arrived] = await summary();
    assert(arrived < recorded / 5);
    await says(tally(widget, 'undelivered'), /: \d\d/);
    await says(status, /could not be sent/);
  }));

test('playing up to a second shows the same charts as going back to it', () =>
  live('en', {}, async ({ widget, named, goTo, during }) => {
    const drawn = () =>
      widget.evaluate(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('latency-chart-frame')].map(({ view }) => view.numbers),
      );
    await open(widget, 'settings');
    await named('scenario').selectOption('language-model');
    await named('batchSize').selectOption('50');
    await during('http-400', 22, 32);
    await during('lost-ack', 42, 57);
    for (const second of [0, 7, 21, 36, 46, 58, 61, 66, 90]) await goTo(second);
    const stepped = await drawn();
    await goTo(120);
    await goTo(90);
    assert.equal(stepped.length, 11);
    assert.deepEqual(await drawn(), stepped);
  }));

test('a late spike shows in its interval and hides in the cumulative p95', () =>
  live('en', {}, async ({ widget, named, goTo }) => {
    await goTo(169);
    await named('latency-spike').click();
    await goTo(177);
    await says(latencySummary(widget), /up to second 175 is/);
    const figures = await widget.locator('.chart-legend').first().locator('b').allTextContents();
    const [, interval, , cumulative] = figures.map((text) => Number(text.replaceAll(',', '')));
    assert(interval > 2 * cumulative, figures.join(' '));
  }));

test('the settings take effect', () =>
  live('en', {}, async ({ widget, named, goTo, summary, status }) => {
    await goTo(22);
    await open(widget, 'settings');
    await named('machines').selectOption('1');
    await says(tally(widget, 'stored'), /: 5$/);
    await named('intervalMs').selectOption('10000');
    await says(tally(widget, 'stored'), /: 3$/);
    await named('batchSize').selectOption('50');
    await says(tally(widget, 'stored'), /: 6$/);
    await named('duringRun').uncheck();
    await says(status, /Only the final summary/);
    await says(latencySummary(widget), /Nothing has arrived/);
    const [recorded, arrived] = await summary();
    assert(recorded > 0 && arrived === 0);
  }));

test('a query sees only what has arrived, a bad one is explained, and the run downloads', () =>
  live('en', {}, async ({ page, widget, named, goTo }) => {
    await goTo(92);
    await open(widget, 'query');
    await says(widget.locator('.answer'), /machine-1"\} ?[45]\d\..*machine-2"\} ?[45]\d\./);
    await named('query').fill('sum(http_req_total)');
    await named('query').press('Enter');
    await becomes(() => widget.locator('.answer td').count(), 1);
    const before = await widget.locator('.answer td').textContent();
    await named('outage').click();
    await goTo(120);
    await says(widget.locator('.answer thead'), /Second 120/);
    assert.equal(await widget.locator('.answer td').textContent(), before);
    await named('query').fill('topk(1, http_req_total)');
    await named('query').press('Enter');
    await says(widget.locator('[role=alert]'), /topk/);
    assert.equal(await named('query').inputValue(), 'topk(1, http_req_total)');
    await goTo(90);
    for (const example of ['Recent p95', 'Cumulative p95', 'Error rate']) {
      await widget.getByRole('button', { name: example }).click();
      await says(widget.locator('.answer td'), /^0\.\d+/);
    }
    const [file] = await Promise.all([page.waitForEvent('download'), widget.getByText('OpenMetrics').click()]);
    assert.match(await readFile(await file.path(), 'utf8'), /^http_req_duration_count\{[^]*# EOF\n$/m);
  }));

test('it plays by keyboard to the end, and asks for no frames while out of sight', () =>
  live('en', {}, async ({ page, widget, named, goTo, status }) => {
    const clock = () => named('time').inputValue();
    const frames = () =>
      page.evaluate(async () => {
        for (let count = 0; count < 5; count += 1) await new Promise(requestAnimationFrame);
      });
    await named('play').press('Enter');
    await eventually(async () => assert((await clock()) > 21));
    await widget.evaluate((element) => (element.hidden = true));
    const stopped = await eventually(async () => {
      const before = await clock();
      await frames();
      assert.equal(await clock(), before);
      return before;
    });
    await frames();
    assert.equal(await clock(), stopped);
    await widget.evaluate((element) => (element.hidden = false));
    await eventually(async () => assert.notEqual(await clock(), stopped));
    await widget.evaluate((element) => element.parentNode.prepend(element));
    await named('speed').selectOption('20');
    await goTo(170);
    await says(status, /The run is over\.$/);
    await says(named('play'), /Start/);
  }));

test('a language model brings its own tiles, on an Arabic phone', () =>
  live('ar', PHONE, async ({ page, widget, named, summary }) => {
    await open(widget, 'settings');
    await named('machines').selectOption('4');
    await named('scenario').selectOption('language-model');
    await says(widget.locator('[data-section=others] .chart-title'), /llm_time_to_first_token.*gpu_temperature_c/);
    await named('outage').click();
    await summary();
    await open(widget, 'log');
    await open(widget, 'query');
    await widget.locator('#gpu_power_w-value-summary').waitFor();
    await assertUsable(page);
  }));

/** All that is shown of the run so far: the queue, its log, the clock, and the points of every chart. */
const seen = (widget) =>
  widget.evaluate(async (element) => {
    await element.updateComplete;
    const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
    return {
      text: all('.clock, .queue, [data-section=log] table').map((each) => each.textContent),
      charts: all('latency-chart-frame').map(({ view }) => view.live),
    };
  });
const openAll = async (widget) => {
  for (const section of ['settings', 'others', 'log']) await open(widget, section);
  for (const content of ['[name=machines]', '[data-section=others] canvas', '[data-section=log] table'])
    await widget.locator(content).first().waitFor();
};
const FAULTS = ['outage', 'lost-ack', 'http-429', 'http-400', 'cpu-busy', 'channel-full', 'latency-spike'];

test('no fault, pressed or mended, changes what has been seen', () =>
  live('en', {}, async ({ widget, named, goTo }) => {
    await openAll(widget);
    // A press on the opening screen starts the clock, which is paused again before its first frame.
    const press = (kind) =>
      named(kind).evaluate(async (button) => {
        const root = button.getRootNode();
        button.click();
        await root.host.updateComplete;
        const play = root.querySelector('[name=play]');
        if (play.textContent === 'Pause') play.click();
      });
    for (const kind of FAULTS) {
      for (const [second, isPressed] of [
        [40, 'true'],
        [45, kind === 'latency-spike' ? 'true' : 'false'],
      ]) {
        await goTo(second);
        const before = await seen(widget);
        await press(kind);
        await becomes(() => named(kind).getAttribute('aria-pressed'), isPressed);
        assert.deepEqual(await seen(widget), before, `${kind} at ${second}`);
      }
      await widget.getByText('Reset').click();
    }
  }));

test('after the end a fault changes nothing, and a setting keeps the run and its faults', () =>
  live('en', {}, async ({ widget, named, goTo, during, summary, status }) => {
    await openAll(widget);
    await during('http-400', 22, 32);
    await summary();
    const before = await seen(widget);
    await says(widget.locator('#break'), /run is over.*drag the slider back, or press Start/);
    for (const kind of FAULTS) {
      await named(kind).dispatchEvent('click');
      assert.equal(await named(kind).getAttribute('aria-disabled'), 'true');
      assert.deepEqual(await seen(widget), before, kind);
    }
    await says(widget.locator('[data-section=settings]'), /shows the whole run as it would have gone/);
    await named('machines').selectOption('1');
    await says(tally(widget, 'dropped'), /: 2$/);
    await says(status, /The run is over/);
    await named('machines').selectOption('2');
    await becomes(() => seen(widget), before);
    await goTo(100);
    await named('outage').click();
    await becomes(() => named('outage').getAttribute('aria-pressed'), 'true');
  }));

test('while the queue drains an outage can be mended, but the load can have no spike', () =>
  live('en', {}, async ({ widget, named, goTo, status }) => {
    await named('outage').click();
    await goTo(179.9);
    await named('speed').selectOption('1');
    await named('play').click();
    await says(status, /Draining/);
    await named('play').click();
    await named('latency-spike').dispatchEvent('click');
    assert.equal(await named('latency-spike').getAttribute('aria-pressed'), 'false');
    await named('outage').click();
    await becomes(() => named('outage').getAttribute('aria-pressed'), 'false');
    assert.equal(await widget.locator('.timeline i').count(), 1);
  }));

test('a batch that was stored without an acknowledgement is not undelivered', () =>
  live('en', {}, async ({ widget, named, summary }) => {
    await named('lost-ack').click();
    await summary();
    // Each generator seals 37: five by second 20, one that is never acknowledged, and the rest behind it.
    await says(tally(widget, 'stored'), /: 10$/);
    await says(tally(widget, 'unacknowledged'), /Stored, unacknowledged: 2$/);
    await says(tally(widget, 'undelivered'), /: 62$/);
    const axis = () =>
      widget
        .locator('latency-chart-frame')
        .first()
        .evaluate(({ drawing }) => drawing?.ruler.high);
    await latencySummary(widget).scrollIntoViewIfNeeded();
    await becomes(axis, 180);
  }));

test('a query gives units, lists the metrics, and knows a misspelt name', () =>
  live('en', {}, async ({ widget, named, goTo }) => {
    const ask = async (text) => {
      await named('query').fill(text);
      await named('query').press('Enter');
    };
    const first = widget.locator('.answer td').first();
    await goTo(90);
    await open(widget, 'query');
    await says(first, /^[45]\d\.\d{4} requests\/s$/);
    await widget.getByRole('button', { name: 'Recent p95' }).click();
    await says(first, /^0\.\d{4} s \(.* ms\)$/);
    const [seconds, ms] = (await first.textContent()).match(/[\d.]+/g).map(Number);
    assert(Math.abs(1000 * seconds - ms) < 0.11, `${seconds} s is not ${ms} ms`);
    await ask('sum(http_req_total) / sum(http_req_total)');
    await says(first, /^1 \(100\.0%\)$/);
    assert.equal(await widget.locator('.metrics button').count(), 11);
    await widget.getByRole('button', { name: 'generator_cpu_pct' }).click();
    await says(first, /^35%$/);
    await ask('rate(http_req_totl[1m])');
    await says(widget.locator('[role=alert]'), /no metric called “http_req_totl”\. Did you mean “http_req_total”\?/);
    await ask('http_req_total{machine_id="machine-9"}');
    await says(widget.locator('.answer'), /Nothing that has arrived/);
  }));
