// Many learners have iPhones, where every browser is WebKit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { withSite } from '../browser/server.mjs';
import { NEEDS_WEBKIT, withWebKit } from './webkit.mjs';

const PATIENCE_MS = 60_000;

/** Runs in the page: the darkest pixels of a canvas, which a chart that is white on white lacks. */
function darkPixels(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((green, at) => at % 4 === 1 && green < 128 && data[at + 2] > 128).length;
}

/** What a test does with the inside of the first element that matches `host`. */
function widgetOf(driver, host) {
  const inside = (outer, inner) => document.querySelector(outer)?.shadowRoot?.querySelector(inner);
  const find = async (selector) => {
    const element = await driver.wait(() => driver.executeScript(inside, host, selector), PATIENCE_MS, selector);
    await driver.executeScript((each) => each.scrollIntoView({ block: 'center' }), element);
    return element;
  };
  const until = (selector, read, holds) =>
    driver.wait(async () => holds(await driver.executeScript(read, await find(selector))), PATIENCE_MS, selector);
  return {
    find,
    says: (selector, wanted) =>
      until(
        selector,
        (element) => element.textContent,
        (text) => text.includes(wanted),
      ),
    draws: (chart) => until(`canvas[data-chart=${chart}]`, darkPixels, (count) => count > 200),
    press: async (selector) => (await find(selector)).sendKeys(Key.SPACE),
    async retype(selector, ...keys) {
      const field = await find(selector);
      await field.clear();
      await field.sendKeys(...keys);
    },
  };
}

async function playgroundWorks(driver, site) {
  await driver.get(`${site}/index.html#lang=ar&locale=ar-EG`);
  const playground = widgetOf(driver, 'latency-playground');
  await playground.says('[data-stat=p95]', '١٤٣٫٨');
  await playground.says('.tiles', 'المتوسط');
  for (const chart of ['mean-vs-p95', 'quartiles', 'tail-signature']) await playground.draws(chart);
  await playground.press('input[value=nearest-rank]');
  await playground.says('[data-stat=p95]', '٢٥٠٫٠');
  await playground.retype('textarea', '10 20 35');
  await playground.says('[data-stat=p95]', '٣٥٫٠');
  await playground.press('[data-section=report] > summary');
  await playground.draws('tail-curve');
}

test('WebKit: the playground computes, draws and follows typing, from a host and from disk', NEEDS_WEBKIT, () =>
  withWebKit(async (driver) => {
    await withSite({}, async (origin, requested) => {
      await playgroundWorks(driver, origin);
      assert.deepEqual(
        requested.flatMap((path) => /engine-([a-z]+)-/.exec(path)?.[1] ?? []),
        ['core', 'rest'],
      );
    });
    await playgroundWorks(driver, new URL('../..', import.meta.url).href.slice(0, -1));
  }),
);

test('WebKit: a lesson shows its widgets, and its exercise names a mistake and takes the answer', NEEDS_WEBKIT, () =>
  withWebKit((driver) =>
    withSite({}, async (origin) => {
      await driver.get(`${origin}/dist/lessons/es/mean-vs-percentiles.html`);
      await widgetOf(driver, 'latency-predict').find('circle');
      await widgetOf(driver, 'latency-playground').draws('mean-vs-p95');

      await driver.get(`${origin}/dist/lessons/es/computing-percentiles.html`);
      const exercise = widgetOf(driver, 'latency-exercise[kind=percentile-by-hand]');
      await exercise.find('input[name=value]');
      // The lesson's own variant, in place of this learner's.
      await driver.executeScript(
        () => Object.assign(document.querySelector('latency-exercise'), { seed: 0 }).updateComplete,
      );
      await exercise.retype('input[name=value]', '34,9', Key.ENTER);
      await exercise.says('[role=status]', 'promedio');
      await exercise.retype('input[name=value]', '143,8', Key.ENTER);
      await exercise.find('[role=status] .good');
      assert.match(await driver.executeScript(() => document.querySelector('.meter').textContent), /1 de \d/);
    }),
  ),
);

test('WebKit: latency-lab.js works alone, and reads a large file in a worker', NEEDS_WEBKIT, () =>
  withWebKit((driver) =>
    withSite({}, async (origin) => {
      await driver.get(`${origin}/tests/hosts/script-twice.html`);
      await widgetOf(driver, 'latency-playground').draws('mean-vs-p95');
      const read = await driver.executeScript(async () => {
        let usedWorker = false;
        window.Worker = class extends Worker {
          constructor(...given) {
            super(...given);
            this.addEventListener('message', () => (usedWorker = true));
          }
        };
        const run = await (await LatencyLab.load()).read(new Blob(['12.5\n'.repeat(60_000)]));
        return { p95: run.percentile(95), usedWorker };
      });
      assert.deepEqual(read, { p95: 12.5, usedWorker: true });
    }),
  ),
);
