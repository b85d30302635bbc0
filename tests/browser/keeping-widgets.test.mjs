// The `keep` attribute on other people's pages, and the form in which work is stored.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageOf, SCRIPT, WIDGET_NAMES } from './elements.mjs';
import { targetFields } from './load-test.mjs';
import { becomes, frozen, says, shows } from './support.mjs';
import { holds, inTabs, storedBy } from './tabs.mjs';

/** Runs `steps(page, pages)`. A change to `pages` shows at the next load. */
function onHost(body, steps, options) {
  const pages = { '/': pageOf(SCRIPT + body) };
  return inTabs({ pages, ...options }, async (openTab) => steps(await openTab('/'), pages));
}

/** They are secret, or say how to look at the work. */
const NOT_KEPT =
  '[type=file], [readonly], [name=permission], [name^=token], [name^=practice], [name=preset], [name=time]';
const controlsOf = (widget) => widget.locator(`:is(textarea, input, select):not(${NOT_KEPT})`);

/** Gives every control another value, through the events that a person would cause. Runs in the page. */
function changeAll(controls) {
  for (const [place, control] of controls.entries()) {
    if (control.type === 'radio' || control.type === 'checkbox') control.click();
    else {
      if (control.type === 'range') control.stepUp(2);
      else if (control.options) control.selectedIndex = (control.selectedIndex + 1) % control.length;
      else if (control.name === 'url') control.value = 'https://example.org/api';
      else if (control.value.includes('dns=')) control.value += ' ';
      else control.value = control.rows ? `${place + 1}, 20, 30` : String(place + 3);
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }
}

const valuesOf = (widget) =>
  controlsOf(widget).evaluateAll((all) => all.map(({ name, value, checked }) => `${name}=${value} ${checked}`));

test('latency-predict has its marks back after a reload', () =>
  onHost('<latency-predict keep></latency-predict>', async (page) => {
    const marks = () => page.getByRole('slider').evaluateAll((all) => all.map((mark) => mark.ariaValueNow));
    await page.getByRole('slider').first().press('End');
    await page.getByRole('slider').last().press('PageUp');
    await becomes(async () => Object.keys(await storedBy(page)).length, 1);
    const placed = await marks();
    assert.equal(placed[0], '250');
    await page.reload();
    await becomes(marks, placed);
  }));

for (const name of WIDGET_NAMES.filter((each) => !['chart', 'predict'].includes(each))) {
  test(`latency-${name} stores nothing unless its host asks, and then has every field back after a reload`, () =>
    onHost(
      `<latency-${name} id="plain"></latency-${name}><latency-${name} id="kept" keep></latency-${name}>`,
      async (page) => {
        const [plain, kept] = [page.locator('#plain'), page.locator('#kept')];
        const change = async (widget) => {
          await widget.locator('.widget').first().waitFor();
          if (name === 'live')
            for (const id of ['settings', 'query']) await widget.locator(`[data-section=${id}] > summary`).click();
          await widget
            .locator({ live: '[name=query]', playground: '[name=notation]' }[name] ?? 'input, textarea')
            .first()
            .waitFor({ state: 'attached' });
          const before = await valuesOf(widget);
          await controlsOf(widget).evaluateAll(changeAll);
          await page.evaluate(() => new Promise(requestAnimationFrame));
          assert.notDeepEqual(await valuesOf(widget), before);
        };
        await change(plain);
        assert.deepEqual(await storedBy(page), {});
        await change(kept);
        const entered = await valuesOf(kept);
        await page.reload();
        await becomes(() => valuesOf(kept), entered);
      },
    ));
}

test('work on other data is not put back when the host has changed the widget', () =>
  onHost('<latency-playground keep="mine" values="1, 3"></latency-playground>', async (page, pages) => {
    const widget = page.locator('latency-playground');
    await widget.locator('textarea').fill('10, 30');
    await shows(widget, { mean: '20.0' });
    pages['/'] = pages['/'].replace('1, 3', '5, 7');
    await page.reload();
    await shows(widget, { mean: '6.0' });
    await holds(widget.locator('textarea'), '5, 7');
  }));

test('the probe keeps typed numbers in another mode, and stores neither a token nor permission', () =>
  onHost('<latency-probe keep></latency-probe>', async (page) => {
    const field = (name) => page.locator(`[name=${name}]`);
    await field('requests').fill('37');
    await page.locator('[value=benchmark]').check();
    await holds(field('concurrency'), '4');
    await holds(field('requests'), '37');

    await field('url').fill('https://example.org/api');
    await field('practice').selectOption('fast');
    await field('undo').click();
    await page.locator('.address summary').click();
    await field('token').fill('Bearer hush');
    await field('permission').check();
    assert.doesNotMatch(JSON.stringify(await storedBy(page)), /hush/);
    await page.reload();
    await holds(field('url'), 'https://example.org/api');
    assert.equal(await field('permission').isChecked(), false);
  }));

for (const [state, init] of [
  ['blocked', `Object.defineProperty(window, 'sessionStorage', { get() { throw new DOMException() } })`],
  ['full', 'Storage.prototype.setItem = () => { throw new DOMException() }'],
]) {
  test(`with storage ${state} the playground works, Undo too, and it says what is at risk`, () =>
    inTabs({ init }, async (openTab) => {
      const widget = (await openTab('/index.html?lang=en')).locator('latency-playground');
      await shows(widget, { mean: '34.9' });
      assert.equal(await widget.locator('.not-kept').count(), 0);
      for (const text of ['1, 3', '5, 7']) await widget.locator('textarea').fill(text);
      await widget.locator('[name=undo]').click();
      await shows(widget, { mean: '2.0' });
      const warning = widget.locator('.not-kept');
      await says(warning, /blocked or full/);
      assert(await warning.evaluate((box) => box.getBoundingClientRect().bottom <= innerHeight), 'it is out of view');
      await warning.getByRole('button').click();
      await becomes(() => warning.count(), 0);
    }));
}

/** The fixture is a tab's whole storage. */
const withStored = (alter = (text) => text) => ({
  init: `if (location.host && !sessionStorage.length) Object.assign(sessionStorage, ${JSON.stringify(
    Object.fromEntries(
      Object.entries(JSON.parse(frozen('work-1.json'))).map(([key, record]) => [key, alter(JSON.stringify(record))]),
    ),
  )})`,
});

test("a tab's work of format 1 opens whole", () =>
  inTabs(withStored(), async (openTab) => {
    const page = await openTab('/index.html?lang=en');
    const widget = page.locator('latency-playground');
    await says(widget.locator('.input .notice'), /You had “run\.jtl” open/);
    await shows(widget, { mean: '116.5', p60: '124.2' });
    await holds(widget.locator('textarea#b'), '5; 6; siete');
    await becomes(() => targetFields(widget), {
      'target-p99': 'pronto',
      'target-1-measure': 'share',
      'target-1-p': '99.5',
      'target-1-limit': '250',
    });
    for (let step = 0; step < 2; step += 1) await widget.locator('.controls [name=undo]').click();
    await shows(widget, { mean: '2.0' });

    await page.goto('/dist/lessons/es/computing-percentiles.html');
    await holds(page.locator('latency-exercise [name=value]').first(), '34.9');
    await page.locator('.prediction.revealed').waitFor();
    await page.goto('/dist/lessons/ar/worksheet.html');
    await holds(page.locator('[name=seed]'), '7');
  }));

test('work of a later format is kept aside, and a damaged part costs only that part', async () => {
  await inTabs(
    withStored((text) => text.replace('"version":1', '"version":2')),
    async (openTab) => {
      const page = await openTab('/index.html?lang=en');
      await page.locator('textarea').fill('1, 3');
      await shows(page.locator('latency-playground'), { mean: '2.0' });
      assert.match(JSON.stringify(await storedBy(page)), /130,5/);
    },
  );
  await inTabs(
    withStored((text) => text.replace('"now":[60]', '"now":[600]')),
    async (openTab) => {
      await shows((await openTab('/index.html?lang=en')).locator('latency-playground'), { mean: '116.5' });
    },
  );
});

test('a link with every kind of target opens whole', () =>
  inTabs({}, async (openTab) => {
    const page = await openTab(`/index.html${frozen('link-1-targets.txt').trim()}`);
    await becomes(() => targetFields(page.locator('latency-playground')), {
      'target-p50': '12.5',
      'target-p95': '100',
      'target-errors': '0.5',
      'target-throughput': '20',
      'target-1-measure': 'share',
      'target-1-p': '99.9',
      'target-1-limit': '250',
    });
    await page.goto('/index.html#lang=en&targets=p50:1,apdex:3');
    await says(page.locator('.bad-setting'), /targets.*apdex:3/);
  }));

test('a live run keeps its faults and its clock, and starting again or another query can be undone', () =>
  onHost('<latency-live keep></latency-live>', async (page) => {
    const [bands, query] = [page.locator('.timeline i'), page.locator('[name=query]')];
    await page.locator('[name=time]').fill('60');
    await page.locator('[name=outage]').click();
    await page.locator('[name=time]').fill('90');
    await page.locator('[data-section=query] > summary').click();
    await query.fill('sum(http_req_total');
    await page.getByRole('button', { name: 'Error rate' }).click();
    await page.getByRole('button', { name: 'Reset' }).click();
    await becomes(() => bands.count(), 0);
    await page.reload();
    await page.locator('[name=undo]').nth(0).click();
    await page.locator('[name=undo]').nth(1).click();
    await says(page.locator('.clock'), /Second 90/);
    await says(page.locator('.queue [role=status]'), /Sending failed/);
    await holds(query, 'sum(http_req_total');
  }));

test('a fault that replaces a later one, after a rewind, can be undone', () =>
  onHost('<latency-live></latency-live>', async (page) => {
    const bands = () => page.locator('.timeline i').evaluateAll((all) => all.map(({ style }) => style.cssText));
    await page.locator('[name=time]').fill('60');
    await page.locator('[name=outage]').click();
    await page.locator('.timeline i').waitFor({ state: 'attached' });
    const later = await bands();
    await page.locator('[name=time]').fill('20');
    await page.locator('[name=outage]').dblclick();
    await becomes(bands, []);
    await page.locator('[name=undo]').click();
    await becomes(bands, later);
  }));
