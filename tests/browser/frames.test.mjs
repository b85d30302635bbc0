// The builder's frames in a page that, like Moodle, never resizes them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/engine.mjs';
import { submit } from './answering.mjs';
import { pageOf, WIDGET_NAMES } from './elements.mjs';
import { withSite } from './server.mjs';
import { assertUsable, becomes, eventually, frozen, PHONE, says, visit } from './support.mjs';

/** What Moodle leaves for a page's content at 360 px, and on a desktop. */
const WIDTHS = [328, 830];

const item = (widget, attributes = {}) => ({ widget, note: '', attributes });
const exercise = (kind) => item('exercise', { kind, seed: '7' });
const ON_OWN_DATA = item('exercise', {
  kind: 'percentile-by-hand',
  seed: '7',
  values: Array.from({ length: 200 }, (_, place) => 100.5 + place ** 1.5).join(),
});

/** Runs `steps(page, snippet)` on an empty page of the site, with the snippet for this activity. */
function withSnippet(activity, steps, options = {}) {
  const draft = JSON.parse(frozen('activity-1.json'));
  return withSite({ pages: { '/': pageOf('') } }, (address) => {
    const text = JSON.stringify({ ...draft, address, activity: { ...draft.activity, ...activity } });
    const stored = { localStorage: { [draft.format]: text } };
    return visit('dist/lessons/en/builder.html', { stored, ...options }, async (page) => {
      const isMeasured = () => document.querySelector('[name=snippet]')?.value.includes('style="height');
      await page.waitForFunction(isMeasured, undefined, { polling: 100 });
      const snippet = await page.locator('[name=snippet]').inputValue();
      await page.goto(`${address}/`);
      await steps(page, snippet);
    });
  });
}

/** Runs in the page. Gives the snippet's frame at `place` to one frame of each width, since loading new ones is slow. */
function showFrame([snippet, place, widths]) {
  const pasted = new DOMParser().parseFromString(snippet, 'text/html').body.firstElementChild;
  pasted.replaceChildren(pasted.querySelectorAll('iframe')[place]);
  for (const [index, width] of widths.entries()) {
    const frame = document.querySelectorAll('iframe')[index];
    if (frame) {
      frame.contentDocument.querySelector('main').replaceChildren();
      for (const { name, value } of pasted.firstChild.attributes) frame.setAttribute(name, value);
    } else {
      const column = document.body.appendChild(document.createElement('div'));
      column.style.cssText = `float: left; width: ${width}px`;
      column.append(pasted.cloneNode(true));
    }
  }
}

const isShown = () =>
  [...document.querySelectorAll('iframe')].every(({ contentDocument }) => {
    const root = contentDocument.querySelector('main > *')?.shadowRoot;
    const isDrawn = (canvas) => canvas.hasAttribute('height') || !canvas.offsetWidth;
    return (
      root?.querySelector('.widget') &&
      !root.querySelector('latency-pending') &&
      [...root.querySelectorAll('canvas')].every(isDrawn)
    );
  });

/** Runs in the page. Misses every answer three times, with every step wrong, and opens each pane each time. */
async function heightsWhileMissing(frame) {
  const element = frame.contentDocument.querySelector('latency-exercise');
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const heights = [element.offsetHeight];
  const press = async (control) => {
    control.click();
    await element.updateComplete;
    heights.push(element.offsetHeight);
  };
  const type = (field, text) => Object.assign(field, { value: text }).dispatchEvent(new Event('input'));
  const { answers } = element.attempt.variant;
  for (let miss = 0; miss < 3; miss += 1) {
    for (const { name, options, right } of answers) {
      const wrong = options.filter((option) => option !== right);
      if (wrong.length) all(`[name=${name}][value="${wrong[miss % wrong.length]}"]`)[0].click();
      else type(all(`[name=${name}]`)[0], String(9001 + miss));
    }
    await press(all('[type=submit]')[0]);
    for (const pane of all('[name=pane]')) {
      await press(pane);
      for (const field of all('[data-step] input')) type(field, '77');
      for (const button of all('[name=check-steps]')) await press(button);
    }
  }
  return { first: heights[0], tallest: Math.max(...heights), frame: frame.offsetHeight };
}

const sharesFilled = (frames) =>
  frames.map((frame) => frame.contentDocument.querySelector('main')?.offsetHeight / frame.offsetHeight);

/** They begin with room to spare. */
const GROWING = ['cards', 'probe'];
const USES = { cards: Array(6).fill(['[name=solve]', '[name=proceed]']).flat() };

for (const [lang, rules] of Object.entries({ ar: { tries: '3' }, es: {} })) {
  test(`in ${lang}, every kind of exercise fits its frame through feedback, steps, hint and solution`, async () => {
    const items = [...(await load()).exerciseKinds().map(exercise), ON_OWN_DATA];
    await withSnippet({ lang, items, rules }, async (page, pasted) => {
      // Or the two frames would share their tries.
      const snippet = pasted.replace(/&amp;keep=\w+/g, '');
      const misfits = [];
      for (const [place, { attributes }] of items.entries()) {
        await page.evaluate(showFrame, [snippet, place, WIDTHS]);
        await page.waitForFunction(isShown);
        for (const [index, width] of WIDTHS.entries()) {
          const { first, tallest, frame } = await page.locator('iframe').nth(index).evaluate(heightsWhileMissing);
          assert(tallest > first);
          if (tallest > frame || tallest < 0.6 * frame)
            misfits.push(`${attributes.kind} at ${width}: ${tallest} in ${frame}`);
        }
      }
      assert.deepEqual(misfits, []);
    });
  });

  test(`in ${lang}, every other widget fits its frame`, () => {
    const names = WIDGET_NAMES.filter((name) => name !== 'exercise');
    const tall = { viewport: { width: 1280, height: 3200 } };
    return withSnippet(
      { lang, items: names.map((name) => item(name)) },
      async (page, snippet) => {
        for (const [place, name] of names.entries()) {
          await page.evaluate(showFrame, [snippet, place, WIDTHS]);
          await page.waitForFunction(isShown);
          const assertFits = (leastFilled) =>
            eventually(async () => {
              for (const filled of await page.locator('iframe').evaluateAll(sharesFilled))
                assert(filled <= 1 && filled >= leastFilled, `${name} fills ${filled} of its frame`);
            });
          await assertFits(GROWING.includes(name) ? 0.25 : 0.7);
          for (const button of USES[name] ?? []) {
            for (const frame of page.frames().slice(1)) await frame.locator(button).evaluate((each) => each.click());
            await assertFits(0.25);
          }
        }
      },
      tall,
    );
  });
}

const paste = (page, snippet) => page.evaluate((html) => void (document.body.innerHTML = html), snippet);

test('on a phone, the help takes turns in the room that was kept for it', () =>
  withSnippet(
    { lang: 'en', items: [exercise('percentile-by-hand')] },
    async (page, snippet) => {
      await page.goto(snippet.match(/src="(.*?)"/)[1].replaceAll('&amp;', '&'));
      const element = page.locator('latency-exercise');
      const note = () => page.locator('.room').evaluate((room) => getComputedStyle(room, '::before').content);
      await eventually(async () => assert.match(await note(), /Feedback and help.*goes on below/));
      await submit(element, { value: '9001' });
      await becomes(note, '"The page goes on below this box."');
      await element.getByLabel('Step by step').check();
      await element.locator('[name=stepPosition]').fill('77');
      await element.locator('[name=check-steps]').click();
      await says(element.locator('[data-step=position] .mark'), /That is not the position/);
      await assertUsable(page);
      for (const value of ['9002', '9003']) await submit(element, { value });
      await element.locator('[data-section=solution]').waitFor();
      assert.equal(await element.locator('[data-section=steps]').count(), 0);
      await assertUsable(page);
    },
    PHONE,
  ));

test('a page that resizes frames, as Canvas does, gets the height of what shows now', () =>
  withSnippet({ items: [exercise('percentile-by-hand')] }, async (page, snippet) => {
    await page.evaluate(() =>
      addEventListener('message', ({ data: { subject, height } }) => {
        if (subject === 'lti.frameResize') document.querySelector('iframe').style.height = `${height}px`;
      }),
    );
    await paste(page, snippet);
    const element = page.frameLocator('iframe').locator('latency-exercise');
    for (const value of ['9001', '9002', '9003']) {
      await becomes(async () => (await page.locator('iframe').evaluateAll(sharesFilled))[0]?.toFixed(2), '1.00');
      await submit(element, { value });
    }
    await becomes(async () => (await page.locator('iframe').evaluateAll(sharesFilled))[0].toFixed(2), '1.00');
  }));

test('a pasted frame remembers its tries through a reload', () =>
  withSnippet({ lang: 'en', items: [exercise('percentile-by-hand')], rules: { tries: '2' } }, async (page, snippet) => {
    const element = page.frameLocator('iframe').locator('latency-exercise');
    await paste(page, snippet);
    await submit(element, { value: '9001' });
    await page.reload();
    await paste(page, snippet);
    await says(element.locator('.tries'), /1 of 2/);
  }));
