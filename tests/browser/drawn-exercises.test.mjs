import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, becomes, eventually, PHONE, says, visitWidget } from './support.mjs';

const BOX = { lowWhisker: 10, q1: 14, median: 22, q3: 34, highWhisker: 38 };

const exercise = (properties, options, steps) =>
  visitWidget('latency-exercise', { properties, ...options }, async (widget, page) => {
    await widget.locator('.number-line').first().waitFor();
    await steps(widget, page);
  });

const grip = (widget, id) => widget.locator(`[data-handle=${id}]`);
const field = (widget, name) => widget.locator(`input[name=${name}]`);
const holds = (widget, name, text) => becomes(() => field(widget, name).inputValue(), text);
const texts = (widget, name) => widget.locator(`[data-drawing=${name}] svg text`);

async function check(widget, feedback) {
  await widget.locator('[type=submit]').click();
  await says(widget.locator('[part=feedback]'), feedback);
}

async function centreOf(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Read off the first two ticks, as a learner would, once the line has measured itself. `tick` is their distance in ms. */
async function pxPerMs(widget, tick) {
  await widget.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const ticks = widget.locator('[data-drawing=attempt] .axis > line[y1]:not([x1="0"])');
  const [first, second] = await ticks.evaluateAll((lines) => lines.map((line) => line.getBoundingClientRect().x));
  return (second - first) / tick;
}

/** A real finger, through each of these offsets from `from`. */
async function swipe(page, from, offsets) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', [from]);
  for (const [dx, dy] of offsets) await send('touchMove', [{ x: from.x + dx, y: from.y + dy }]);
  await send('touchEnd', []);
  await session.detach();
}

test('a box is built by touch, in Arabic on a phone', () =>
  exercise({ lang: 'ar', locale: 'ar-EG', kind: 'build-a-box' }, PHONE, async (widget, page) => {
    const scale = await pxPerMs(widget, 10);
    const dragTo = async (id, ms) => {
      const dx = scale * (ms - Number(await grip(widget, id).getAttribute('aria-valuenow')));
      // Out and back, since a browser takes a short move for a tap.
      await swipe(
        page,
        await centreOf(grip(widget, id)),
        [Math.sign(dx) * 25, dx].map((x) => [x, 0]),
      );
      await holds(widget, id, ms.toLocaleString('ar-EG'));
    };
    for (const [id, ms] of Object.entries({ ...BOX, highWhisker: 64 })) await dragTo(id, ms);
    await check(widget, /هذا هو السياج/);
    await dragTo('highWhisker', 38);
    await check(widget, /إجابة صحيحة/);
    await assertUsable(page);
  }));

test('a finger that goes up from a handle scrolls the page, and moves nothing', () =>
  exercise({ lang: 'en', kind: 'shape-the-data' }, PHONE, async (widget, page) => {
    await page.evaluate(() => (document.body.style.paddingBottom = '200vh'));
    const from = await centreOf(grip(widget, 'a'));
    const before = await page.evaluate(() => scrollY);
    await swipe(
      page,
      from,
      [1, 2, 3, 4].map((times) => [4 * times, -40 * times]),
    );
    await eventually(async () => assert((await page.evaluate(() => scrollY)) > before));
    await holds(widget, 'a', '60');
  }));

test('a box is built by keyboard alone, in Spanish', () =>
  exercise({ lang: 'es', kind: 'build-a-box' }, {}, async (widget, page) => {
    assert.equal(await grip(widget, 'q1').getAttribute('aria-valuetext'), 'Sin colocar');
    await widget.getByRole('slider', { name: 'Bigote inferior' }).focus();
    for (const [id, ms] of Object.entries(BOX)) {
      const keys = [
        'End',
        'Home',
        ...Array(Math.ceil(ms / 10)).fill('PageUp'),
        ...Array((100 - ms) % 10).fill('ArrowLeft'),
      ];
      for (const key of [...keys, 'Tab']) await page.keyboard.press(key);
      await holds(widget, id, String(ms));
    }
    assert.match(await grip(widget, 'q1').getAttribute('aria-valuetext'), /^14,0\sms$/);
    await page.keyboard.press('Enter');
    await says(widget.locator('[part=feedback]'), /Correcto/);
  }));

test('a handle follows its field, whatever is typed there', () =>
  exercise({ lang: 'es', kind: 'build-a-box' }, {}, async (widget) => {
    const q1 = grip(widget, 'q1');
    for (const [text, now] of [
      ['14,5', '14.5'],
      ['٢٣', '23'],
      ['9000', '200'],
      ['0,0125 s', '12.5'],
    ]) {
      await field(widget, 'q1').fill(text);
      await becomes(() => q1.getAttribute('aria-valuenow'), now);
    }
    await q1.click();
    await holds(widget, 'q1', '0,0125 s');
    await q1.press('ArrowRight');
    await holds(widget, 'q1', '13');
    await field(widget, 'q1').fill('no sé');
    await becomes(() => q1.getAttribute('aria-valuetext'), 'Sin colocar');
  }));

test('handles on one value can each be grabbed', () =>
  exercise({ lang: 'es', kind: 'build-a-box' }, PHONE, async (widget) => {
    for (const value of ['0', '30', '200']) {
      for (const id of Object.keys(BOX)) await field(widget, id).fill(value);
      await eventually(async () => {
        const boxes = await Promise.all(Object.keys(BOX).map((id) => grip(widget, id).boundingBox()));
        boxes.forEach(({ x, width, height }, place) => {
          assert(width >= 43.9 && height >= 43.9 && x >= 0, `${value}: ${place}`);
          assert(x + width <= (boxes[place + 1]?.x ?? PHONE.viewport.width) + 0.1, `${value}: ${place}`);
        });
      });
    }
  }));

test('a percentile is placed by a click on the line, then by a drag', () =>
  exercise({ lang: 'en', kind: 'place-a-percentile' }, {}, async (widget, page) => {
    const sixth = await centreOf(widget.locator('.dot').nth(5));
    await page.mouse.click(sixth.x, sixth.y);
    await holds(widget, 'value', '30');
    await check(widget, /one of the two neighbours/);

    const [scale, { x, y }] = [await pxPerMs(widget, 10), await centreOf(grip(widget, 'value'))];
    await page.mouse.move(x, y);
    await page.mouse.down();
    // The drag goes on outside the handle.
    await page.mouse.move(x + 3 * scale, y - 150, { steps: 3 });
    await page.mouse.up();
    await page.mouse.move(x + 100, y);
    await holds(widget, 'value', '33');
    await says(texts(widget, 'attempt'), /p75: 33/);
    await check(widget, /Correct/);
    await assertUsable(page);
  }));

test('the mean and p90 follow the data as it is shaped', () =>
  exercise({ lang: 'en', kind: 'shape-the-data' }, PHONE, async (widget, page) => {
    await says(texts(widget, 'attempt'), /Mean: 50.5 p90: 110/);
    await grip(widget, 'd').press('End');
    await says(texts(widget, 'attempt'), /Mean: 57.5 p90: 110/);
    await check(widget, /p90 is over 35 ms/);
    for (const id of 'abc') await grip(widget, id).press('Home');
    await says(texts(widget, 'attempt'), /Mean: 32 p90: 30/);
    await check(widget, /p90 is under 35 ms/);
    for (let step = 0; step < 7; step += 1) await grip(widget, 'c').press('ArrowRight');
    await says(texts(widget, 'attempt'), /Mean: 35.5 p90: 35/);
    assert.match(await grip(widget, 'c').getAttribute('aria-valuetext'), /Mean: 35.5. p90: 35/);
    await check(widget, /Correct/);
    await field(widget, 'a').fill('');
    await becomes(() => texts(widget, 'attempt').filter({ hasText: 'Mean' }).count(), 0);
    await assertUsable(page);
  }));

test('the solution is drawn after three misses, and on the key, but not on the questions', () =>
  exercise({ lang: 'en', kind: 'build-a-box' }, {}, async (widget) => {
    const drawn = () =>
      widget.locator('[data-drawing]').evaluateAll((all) => all.map(({ dataset }) => dataset.drawing));
    for (const [id, ms] of Object.entries(BOX)) await field(widget, id).fill(String(ms));
    for (const [text, feedback] of [
      ['64', /That is the fence/],
      ['200', /it is an outlier/],
      ['30', /can go further/],
    ]) {
      assert.deepEqual(await drawn(), ['attempt']);
      await field(widget, 'highWhisker').fill(text);
      await check(widget, feedback);
    }
    await says(texts(widget, 'solved'), /^Fence: 64 10 14 22 34 38 /);
    assert.equal(await widget.locator('[data-drawing=solved] .dot.warning').count(), 1);

    await widget.evaluate((element) => (element.sheet = 'key'));
    await becomes(drawn, ['solved']);
    await widget.evaluate((element) => (element.sheet = 'questions'));
    await becomes(drawn, ['attempt']);
    assert.equal(await widget.locator('.dot').count(), 8);
    assert.equal(await widget.locator('[role=slider], .box *').count(), 0);
  }));

test('in print, a drawing asks to be drawn on and not dragged', () =>
  exercise({ lang: 'en', kind: 'build-a-box' }, {}, async (widget, page) => {
    const caption = () => widget.locator('figcaption').innerText();
    await becomes(caption, 'Drag a handle or move it with the arrow keys, or type its value below. The axis is in ms.');
    await page.emulateMedia({ media: 'print' });
    await becomes(caption, 'Draw your answer here. The axis is in ms.');
  }));

test('each signature is a chart of its own figures, with the target', () =>
  exercise({ lang: 'en', kind: 'classify-signature' }, PHONE, async (widget, page) => {
    const charts = widget.locator('[data-drawing=signature]');
    await says(charts.locator('.letter'), /^A B C$/);
    await says(charts.nth(1).locator('text'), /^Target: 50 p50: 12 p90: 39 p95: 183 p99: 240 /);
    const lengths = await charts
      .nth(1)
      .locator('.bar')
      .evaluateAll((bars) => bars.map((bar) => bar.getBBox().width));
    assert.deepEqual(
      lengths.map((length) => Math.round((240 * length) / lengths[3])),
      [12, 39, 183, 240],
    );
    await assertUsable(page);
  }));

test('no text of a drawing covers another or leaves a phone’s screen', () =>
  exercise({ kind: 'build-a-box', sheet: 'key' }, PHONE, async (widget) => {
    const faults = await widget.evaluate(async (element) => {
      const found = [];
      const touch = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 10;
      for (const kind of [
        'build-a-box',
        'place-a-percentile',
        'shape-the-data',
        'classify-signature',
        'read-signatures',
      ]) {
        for (let seed = 0; seed < 36; seed += 1) {
          Object.assign(element, { kind, seed, lang: ['es', 'ar-EG', 'en'][Math.floor(seed / 12)] });
          await element.updateComplete;
          await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
          const all = [...element.shadowRoot.querySelectorAll('.drawing text')];
          const boxes = all.map((text) => text.getBoundingClientRect());
          if (!all.length) found.push(`${kind} ${seed}: no drawing`);
          boxes.forEach((box, place) => {
            if (box.left < 0 || box.right > innerWidth || boxes.slice(0, place).some((other) => touch(box, other)))
              found.push(`${kind} ${seed}: ${all[place].textContent}`);
          });
        }
      }
      return found;
    });
    assert.deepEqual(faults, []);
  }));
