// The playground's charts, by mouse, keyboard and touch.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { byMouse, ringCentre, swipe } from './chart-gestures.mjs';
import { becomes, eventually, PHONE, says, visit } from './support.mjs';

const TOUCH = { ...PHONE, isMobile: true };

const canvasOf = (page, chart = 'mean-vs-p95') => page.locator(`canvas[data-chart="${chart}"]`);
const frameOf = (page, chart) => page.locator('latency-chart-frame', { has: canvasOf(page, chart) });
const drawn = (page, chart) => frameOf(page, chart).locator('.chart-summary').waitFor();
const report = (page) => page.locator('latency-playground').evaluate((playground) => playground.report);
const tipSays = (page, text) => says(page.locator('.chart-tip'), new RegExp(`^${text}$`));
const maxIs = (page, ms) => becomes(async () => (await report(page)).max, ms);
const changesFrom = (before, page, chart) => eventually(async () => assert.notEqual(await pixels(page, chart), before));

/** A digest of a chart once it is drawn, so that a failure does not print a whole picture. */
async function pixels(page, chart) {
  await drawn(page, chart);
  const picture = await canvasOf(page, chart).evaluate((canvas) => canvas.toDataURL());
  return createHash('sha256').update(picture).digest('hex');
}

async function focusSlowestDot(page) {
  await drawn(page);
  await canvasOf(page).evaluate((canvas) => canvas.scrollIntoView({ block: 'center' }));
  await canvasOf(page).press('End');
}

/** Where the 250 of the ten values is. */
async function slowestDot(page) {
  await focusSlowestDot(page);
  const centre = await ringCentre(page);
  await canvasOf(page).blur();
  return centre;
}

test('a dragged dot stays under the mouse, and the mean follows while the median stays', () =>
  visit('index.html?lang=en', {}, async (page) => {
    const { x, y } = await slowestDot(page);
    const tail = await pixels(page, 'tail-signature');
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 200, y, { steps: 8 });
    await eventually(async () => assert(Math.abs((await ringCentre(page)).x - (x - 200)) < 3));
    const { max, mean, percentiles } = await report(page);
    assert(Number.isInteger(max) && max < 200, `${max} is not a smaller, round value`);
    assert.deepEqual([mean, percentiles[50]], [(99 + max) / 10, 11.5]);
    assert.match(await page.locator('textarea').inputValue(), new RegExp(`14, ${max}$`));
    await changesFrom(tail, page, 'tail-signature');

    await page.mouse.up();
    await eventually(async () => assert((await ringCentre(page)).x > x - 100, 'the axis does not fit the data again'));
  }));

test('a dot can be dragged past the end of the axis', () =>
  visit('index.html?lang=en', PHONE, async (page) => {
    const { x, y } = await slowestDot(page);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(358, y, { steps: 4 });
    await eventually(async () => assert((await report(page)).max > 350));
  }));

test('arrow keys move a dot, in Arabic too, and focus stays on it as it passes others', () =>
  visit('index.html?lang=ar', {}, async (page) => {
    await focusSlowestDot(page);
    await page.keyboard.press('ArrowRight');
    await maxIs(page, 255);
    await page.keyboard.press('Home');
    for (let press = 0; press < 3; press += 1) await page.keyboard.press('ArrowRight');
    await tipSays(page, '20 مللي ثانية');
    await eventually(async () => assert.match(await page.locator('textarea').inputValue(), /^20\D+9\D.*255$/));
  }));

test('a finger drags a dot sideways, and its tip goes as the finger lifts, but stays after a tap', () =>
  visit('index.html?lang=en', TOUCH, async (page) => {
    await swipe(page, await slowestDot(page), -120, 6);
    await eventually(async () => assert((await report(page)).max < 150));
    await becomes(() => page.locator('.chart-tip, .chart-ring').count(), 0);
    await page.locator('[name=undo]').click();
    await maxIs(page, 250);
    const { x, y } = await slowestDot(page);
    await page.keyboard.press('Escape');
    await becomes(() => page.locator('.chart-tip').count(), 0);
    await page.touchscreen.tap(x, y);
    await tipSays(page, '250 ms');
  }));

test('a finger has 44 px for the scale and for Undo, whose coming does not move the chart', () =>
  visit('index.html?lang=ar', TOUCH, async (page) => {
    const dot = await slowestDot(page);
    for (const scale of ['linear', 'log']) {
      const { width, height } = await page.locator(`.chart-control[value=${scale}]`).first().boundingBox();
      assert(Math.min(width, height) >= 44, `${scale} is ${width} by ${height} px`);
    }
    const top = () =>
      page
        .locator('canvas')
        .first()
        .evaluate((canvas) => canvas.getBoundingClientRect().top + scrollY);
    const before = await top();
    await swipe(page, dot, -120, 6);
    const undo = page.locator('[name=undo]');
    await undo.evaluate((button) => button.scrollIntoView({ block: 'center' }));
    assert.equal(await top(), before);
    const reach = await undo.evaluate((button) => {
      const { x, y } = button.getBoundingClientRect();
      const rows = Array.from({ length: 80 }, (_, row) => y - 20 + row);
      return rows.filter((row) => button.getRootNode().elementFromPoint(x + 20, row) === button).length;
    });
    assert(reach >= 44, `Undo takes taps over ${reach} px`);
  }));

const REPLACEMENTS = {
  'an example': (playground) => playground.locator('select[name=preset]').selectOption('compact'),
  'the host’s values': (playground) => playground.evaluate((element) => (element.values = '1,2,3,4,5,6,7,8,9,10,11')),
};

for (const [replacement, replace] of Object.entries(REPLACEMENTS)) {
  test(`the tip of a dot dragged by mouse outlasts the move, but not ${replacement}`, () =>
    visit('index.html?lang=en', {}, async (page, playground) => {
      await byMouse(page, await slowestDot(page), -120);
      await eventually(async () => {
        const { max } = await report(page);
        assert(max < 250);
        const [shown] = (await page.locator('.chart-tip').textContent()).match(/\d+/);
        assert.equal(Number(shown), max);
      });
      await replace(playground);
      await eventually(async () => assert((await report(page)).counts.total > 10));
      await becomes(() => page.locator('.chart-tip, .chart-ring').count(), 0);
    }));
}

test('a finger that starts on a dot still scrolls the page, and moves nothing', () =>
  visit('index.html?lang=en', TOUCH, async (page) => {
    const dot = await slowestDot(page);
    const before = await page.evaluate(() => scrollY);
    await swipe(page, dot, -20, -150);
    await eventually(async () => assert((await page.evaluate(() => scrollY)) > before + 80));
    await maxIs(page, 250);
  }));

test('hover and focus show values', () =>
  visit('index.html?lang=en', {}, async (page) => {
    const { x, y } = await slowestDot(page);
    await page.mouse.move(x + 4, y - 4);
    await tipSays(page, '250 ms');
    await page.mouse.move(0, 0);
    await page.locator('.chart-tip').waitFor({ state: 'detached' });
    await drawn(page, 'tail-signature');
    await canvasOf(page, 'tail-signature').press('Home');
    await page.keyboard.press('ArrowRight');
    await tipSays(page, 'p90: 37.6 ms');
  }));

test('the log switch redraws its own chart only', () =>
  visit('index.html?lang=en', {}, async (page) => {
    const [quartiles, other] = [await pixels(page, 'quartiles'), await pixels(page)];
    await frameOf(page, 'quartiles').getByRole('button', { name: 'Log', pressed: false }).click();
    await frameOf(page, 'quartiles').getByRole('button', { name: 'Log', pressed: true }).waitFor();
    await changesFrom(quartiles, page, 'quartiles');
    assert.equal(await pixels(page), other);
  }));

test('the data table holds the figures that are drawn', () =>
  visit('index.html?lang=es', { locale: 'es-ES' }, async (page) => {
    const frame = frameOf(page, 'quartiles');
    await frame.locator('summary').click();
    const cells = (name) => frame.getByRole('row', { name }).getByRole('cell');
    await says(cells('Q3'), /^12,8 13,2 13,0$/);
    await says(cells('Rango intercuartílico'), /^2,8 3,5 3,0$/);
    await says(cells('Valores atípicos'), /^1 1 1$/);
    await says(frame.locator('.chart-summary'), /Bigotes: de 8,0 a 14,0\. Valores atípicos: 1 de 10; .* 250,0 ms/);
    await says(frame.locator('.chart-tables'), /a no más de 1,5 rangos intercuartílicos de la caja/);
  }));

test('a chart is saved as an opaque PNG with its title', () =>
  visit('index.html?lang=en', { colorScheme: 'dark' }, async (page) => {
    const saving = page.waitForEvent('download');
    await frameOf(page).getByRole('button', { name: 'Save as PNG' }).click();
    const file = await saving;
    assert.equal(file.suggestedFilename(), 'mean-vs-p95.png');
    const picture = await canvasOf(page).evaluate(
      async (canvas, bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const rows = (top, count) => context.getImageData(0, top, image.width, count).data;
        const hasInk = (top, count) => new Set(new Uint32Array(rows(top, count).buffer)).size > 10;
        return {
          isOpaque: rows(0, image.height).every((channel, index) => index % 4 < 3 || channel === 255),
          isDark: rows(0, 1)[0] < 64,
          hasTitle: hasInk(0, 40),
          hasChart: hasInk(image.height - canvas.height, canvas.height),
        };
      },
      [...(await readFile(await file.path()))],
    );
    assert.deepEqual(picture, { isOpaque: true, isDark: true, hasTitle: true, hasChart: true });
  }));

test('a chart follows the theme, and is sharp after being hidden through a resize', () =>
  visit('index.html?lang=en', { deviceScaleFactor: 2 }, async (page) => {
    const playground = page.locator('latency-playground');
    const redraws = async (change) => {
      const before = await pixels(page);
      await change();
      await changesFrom(before, page);
    };
    await redraws(() => page.emulateMedia({ colorScheme: 'dark' }));
    await redraws(() =>
      playground.evaluate((element) => element.style.setProperty('--latency-mean', 'oklch(0.8 0.2 140)')),
    );

    await redraws(async () => {
      await playground.evaluate((element) => (element.hidden = true));
      await page.setViewportSize({ width: 400, height: 700 });
      await playground.evaluate((element) => (element.hidden = false));
    });
    await becomes(() => canvasOf(page).evaluate((canvas) => canvas.width / canvas.clientWidth), 2);
  }));

test('with no successes the charts say so', () =>
  visit('index.html?lang=en', {}, async (page) => {
    await page.locator('textarea').fill('timeout');
    await becomes(() => page.locator('.chart-empty').count(), 3);
    assert.equal(await canvasOf(page).isVisible(), false);
    await page.locator('textarea').fill('5');
    await canvasOf(page).waitFor();
  }));

test('a host page may write a colour in any of the notations of CSS', () =>
  visit('index.html?lang=en', {}, async (page) => {
    const hasPixel = (canvas, wanted) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some((_, at) => at % 4 === 0 && wanted.every((value, next) => Math.abs(data[at + next] - value) < 3));
    };
    for (const [colour, channels] of [
      ['rebeccapurple', [102, 51, 153, 255]],
      ['hsl(120 100% 25%)', [0, 128, 0, 255]],
      ['#00ffff80', [0, 255, 255, 128]],
      ['oklch(0.628 0.2577 29.23)', [255, 0, 0, 255]],
      ['color(srgb 1 0 1 / 0.5)', [255, 0, 255, 128]],
    ]) {
      await page.evaluate((value) => document.body.style.setProperty('--latency-mean', value), colour);
      await eventually(async () => assert(await canvasOf(page).evaluate(hasPixel, channels), colour));
    }
  }));
