// What holds for every page and every widget, whichever are there.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { SCRIPT, visitHost, WIDGET_NAMES } from './elements.mjs';
import { assertUsable, eventually, shows, visit } from './support.mjs';

/** A window of 640 by 512 at 200%, or of 1280 by 1024 at 400%, lays out as this does. */
const ZOOMED = { viewport: { width: 320, height: 256 }, deviceScaleFactor: 2, reducedMotion: 'reduce' };

/** Arabic stands for the three languages: their pages share one structure, and it alone mirrors. */
const PAGES = readdirSync(new URL('../../dist', import.meta.url), { recursive: true })
  .filter((path) => path.endsWith('.html') && !/(^|[/.-])(es|en)[/.]|^embed/.test(path))
  .map((path) => `dist/${path}?lang=ar`);

/** Runs in the page: `everyElement()` lists those in shadow roots too. */
function init() {
  window.everyElement = (root = document) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? window.everyElement(each.shadowRoot) : []),
    ]);
  window.focused = [];
  addEventListener('keyup', (event) => {
    const [target] = event.composedPath();
    // A see-through input is ringed by its label.
    const wearer = getComputedStyle(target).opacity === '0' ? target.closest('label') : target;
    const { outlineStyle, outlineWidth } = getComputedStyle(wearer);
    window.focused.push({ target, isRinged: outlineStyle !== 'none' && parseFloat(outlineWidth) > 0 });
  });
}

/** Has the widgets that are there draw their charts, wherever they are. */
const drawAll = (page) =>
  page.evaluate(async () => {
    await window.LatencyLab?.load();
    // Queued behind whatever the page has left for the next frame or task, however long that takes.
    const catchUp = async () => {
      await new Promise(requestAnimationFrame);
      await new Promise((wake) => setTimeout(wake));
      await Promise.all(window.everyElement().map((element) => element.updateComplete));
    };
    let before;
    do {
      before = window.everyElement().length;
      dispatchEvent(new Event('beforeprint'));
      await catchUp();
    } while (window.everyElement().length !== before);
    dispatchEvent(new Event('afterprint'));
  });

/** A part that arrives may ask for more, as the builder does for its preview. */
async function settle(page) {
  const pending = page.locator('latency-pending');
  do {
    await pending.first().waitFor({ state: 'detached' });
    await drawAll(page);
  } while (await pending.count());
}

async function assertStill(page) {
  const moving = await page.evaluate(() =>
    window
      .everyElement()
      .filter((element) => {
        const { animationName, transitionDuration, scrollBehavior } = getComputedStyle(element);
        return animationName !== 'none' || parseFloat(transitionDuration) > 0.01 || scrollBehavior === 'smooth';
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );
  assert.deepEqual(moving, [], 'moves despite reduced motion');
}

/** Tab reaches every control, and each shows that it has the focus. */
async function assertKeyboard(page) {
  const stops = await page.evaluate(() => {
    window.controls = window
      .everyElement()
      .filter(
        (element) =>
          element.matches(
            'a[href], button, input:not([type=radio]), :checked:is(input), select, textarea, summary, [tabindex="0"]',
          ) &&
          !element.matches(':disabled, [tabindex="-1"]') &&
          element.checkVisibility({ visibilityProperty: true }),
      );
    return (
      window.controls.length +
      window.everyElement().filter((element) => element.matches('fieldset, pre, .scrolls')).length
    );
  });
  for (let stop = 0; stop < stops; stop += 1) await page.keyboard.press('Tab');
  const faults = await page.evaluate(() => {
    const name = (element) => element.outerHTML.slice(0, 120);
    return {
      unreached: window.controls
        .filter((control) => !window.focused.some(({ target }) => target === control))
        .map(name),
      unmarked: window.focused
        .filter(({ target, isRinged }) => !isRinged && window.controls.includes(target))
        .map(({ target }) => name(target)),
    };
  });
  assert.deepEqual(faults, { unreached: [], unmarked: [] });
}

async function assertAccessible(page) {
  await settle(page);
  await assertUsable(page);
  await assertStill(page);
  await assertKeyboard(page);
}

for (const name of WIDGET_NAMES) {
  test(`<latency-${name}>, opened up and zoomed, passes axe, keeps still and works by keyboard`, () =>
    visit(`dist/embed.html#widget=${name}&lang=es`, { ...ZOOMED, init, colorScheme: 'dark' }, async (page) => {
      await page.locator('.widget').first().waitFor();
      await settle(page);
      await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
      await assertAccessible(page);
    }));
}

for (const path of ['index.html?lang=ar', ...PAGES]) {
  test(`${path}, zoomed, passes axe, keeps still and works by keyboard`, () =>
    visit(path, { ...ZOOMED, init }, assertAccessible));
}

test('results are announced once, when the typing stops', () => {
  const listen = () => {
    const { attachShadow } = Element.prototype;
    window.spoken = [];
    Element.prototype.attachShadow = function (options) {
      const root = attachShadow.call(this, options);
      const hear = () => root.textContent && window.spoken.push(root.textContent.replace(/\s+/g, ' '));
      if (this.ariaLive === 'polite') new MutationObserver(hear).observe(root, { childList: true });
      return root;
    };
  };
  return visitHost(
    `${SCRIPT}<latency-playground values="5" charts="none"></latency-playground>`,
    async (page, playground) => {
      const [box, figures] = [playground.locator('textarea'), playground.locator('.tiles')];
      await shows(playground, { p95: '5.0' });
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await box.press('End');
      for (const digit of '123') {
        await box.press(digit);
        await page.clock.runFor(300);
      }
      await shows(playground, { p95: '5,123.0' });
      assert.equal(await figures.getAttribute('aria-live'), 'off');
      assert.deepEqual(await page.evaluate(() => window.spoken), []);
      await page.clock.runFor(1000);
      await eventually(async () =>
        assert.deepEqual(await page.evaluate(() => window.spoken), [
          'Mean 5,123.0 ms Median 5,123.0 ms p95 5,123.0 ms',
        ]),
      );
      assert.equal(await figures.getAttribute('aria-live'), 'polite');
    },
    { init: listen },
  );
});
