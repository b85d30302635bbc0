// One browser for a test file, and pages that fail on an error or a request to the outside.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { lag } from './lag.mjs';

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true };
export const siteUrl = (path) => new URL(`../../${path}`, import.meta.url).href;
/** The text of a stored form's frozen fixture. */
export const frozen = (name) => readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url), 'utf8');

let browser;
before(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROME, args: ['--disable-quic'] });
});
after(() => browser.close());

/** From a file that has loaded: Chromium may cut a file's page off from storage if it asks as the document begins. */
async function store(page, stored) {
  await page.goto(siteUrl('dist/icon.svg'));
  await page.evaluate((areas) => {
    for (const [area, texts] of Object.entries(areas)) Object.assign(window[area], texts);
  }, stored);
}

/**
 * Runs `steps(page, playground)`. `address` is absolute or relative to the checkout. `init` runs before the page, and
 * must not read or write storage. `stored` is what a page on file:// finds in it, such as `{ localStorage: { key: 'text' } }`.
 */
export async function visit(address, { init, stored, ...options }, steps) {
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1280, height: 900 }, ...options });
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => faults.push(error.stack));
  await page.route(/^https?:\/\/(?!127\.0\.0\.1[:/])/, (route) => {
    faults.push(`outside request: ${route.request().url()}`);
    return route.abort();
  });
  try {
    if (stored) await store(page, stored);
    if (process.env.LAG_MS) await page.addInitScript(lag, Number(process.env.LAG_MS));
    if (init) await page.addInitScript(init);
    await page.goto(URL.canParse(address) ? address : siteUrl(address));
    await steps(page, page.locator('latency-playground').first());
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/** Runs `steps(widget, page)` with the page's playground replaced by a `tag` that has these properties. */
export const visitWidget = (tag, { address = 'index.html', properties = {}, ...options }, steps) =>
  visit(address, options, async (page, playground) => {
    await playground.evaluate(
      (old, [name, given]) => old.replaceWith(Object.assign(document.createElement(name), given)),
      [tag, properties],
    );
    await steps(page.locator(tag), page);
  });

/** Retries `body` until it stops throwing. */
export async function eventually(body) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await body();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((wake) => setTimeout(wake, 40));
    }
  }
}

/** Waits for `read()` to give `expected`. */
export const becomes = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));

/** Waits for the widget to show these figures, such as `{ p95: '143.8' }`. */
export const shows = (widget, figures) =>
  eventually(async () => {
    for (const [stat, figure] of Object.entries(figures)) {
      assert.equal(await widget.locator(`[data-stat="${stat}"]`).first().textContent(), figure, stat);
    }
  });

/** Waits for an element's text to match, direction marks and runs of white space apart. */
export const says = (locator, pattern) =>
  eventually(async () => {
    const text = (await locator.allTextContents()).join(' ');
    assert.match(text.replace(/[\u2066-\u2069]/g, '').replace(/\s+/g, ' '), pattern);
  });

export const open = (widget, section) => widget.locator(`[data-section="${section}"] > summary`).click();

/** No sideways scrolling, and no fault that axe finds at WCAG 2.2 AA. */
export async function assertUsable(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0, 'scrolls sideways');
  await page.evaluate(axe.source);
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const violations = await page.evaluate(
    async (options) => {
      // From the top: a control that happens to be half under the sticky masthead would count as too small.
      const place = scrollY;
      scrollTo(0, 0);
      const results = await window.axe.run(options);
      scrollTo(0, place);
      return results.violations;
    },
    { runOnly },
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
