import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, becomes, open, PHONE, says, shows, visit, visitWidget } from './support.mjs';

const onLesson = (lang, options, steps) =>
  visit(`dist/lessons/${lang}/counted-data.html`, options, (page, playground) =>
    steps(page.locator('latency-classes'), page, playground),
  );
const onClasses = (steps) => visitWidget('latency-classes', { address: 'index.html?lang=en' }, steps);

const field = (widget, name) => widget.locator(`[name=${name}]`);
const judges = (widget, outcome) =>
  becomes(() => widget.locator('[data-outcome]').getAttribute('data-outcome'), outcome);
const counts = (widget, expected) =>
  becomes(async () => (await widget.locator('.running td:nth-child(2)').allTextContents()).map(Number), expected);

/** Drags a grip with a finger, by so many ms. */
async function dragByTouch(page, widget, edge, ms) {
  const grip = widget.locator(`[data-handle=${edge}]`);
  await grip.tap();
  const [box, axis] = [await grip.boundingBox(), await widget.locator('.number-line').boundingBox()];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (const part of [0.75, 1]) await touch('touchMove', { x: x + (part * ms * axis.width) / 1000, y });
  await touch('touchEnd');
}

test('a finger drawn near the target puts the edge on it, which settles the verdict', () =>
  onLesson('ar', PHONE, async (widget, page) => {
    await shows(widget, { estimate: '300.0', truth: '230.0', error: '+70.0' });
    await counts(widget, [120, 50, 16, 12, 2]);
    await says(widget.locator('[data-outcome=undecided]'), /؟ غير محسوم الهدف: ألا يزيد p95 على 250 /);

    await dragByTouch(page, widget, 'B', -240);
    await becomes(() => field(widget, 'edge-B').inputValue(), '250');
    await shows(widget, { estimate: '233.3', truth: '230.0', error: '+3.3' });
    await counts(widget, [120, 50, 16, 6, 8]);
    await judges(widget, 'met');
    await assertUsable(page);
  }));

test('each step of the lesson shows what it claims, by keyboard in Spanish', () =>
  onLesson('es', { locale: 'es-ES', colorScheme: 'dark' }, async (widget, page) => {
    const claims = (pattern) => says(page.locator('main li'), pattern);
    await says(widget.locator('[role=status]'), /mayor que 200 y no pasa de 500 ms.*veredicto equivocado/);
    await widget.locator('[data-handle=B]').press('PageDown');
    await shows(widget, { estimate: '266,7' });
    await claims(/baja a 266,7 ms/);

    await widget.locator('[value=long-tail]').press('ArrowRight');
    await shows(widget, { estimate: '295,0', truth: '220,0' });
    await field(widget, 'edge-B').fill('220');
    await shows(widget, { estimate: '219,0', error: '−1,0' });
    await claims(/es 219 ms/);
    await widget.locator('[data-handle=B]').press('ArrowLeft');
    await shows(widget, { estimate: '960,5' });
    await claims(/salta a 960,5 ms/);
    await claims(/Dan 350 y 500 ms.*da 323,75 ms/);

    await widget.locator('[value=all-alike]').press('ArrowLeft');
    await widget.getByRole('button', { name: 'Restablecer los límites' }).press('Enter');
    await widget.locator('[value=classes]').press('ArrowRight');
    await says(widget.locator('pre'), /le="0\.2"} 186 \S+le="0\.5"} 198 /);
    await assertUsable(page);
  }));

test('the lesson’s playground reads its buckets, and the tables that the prose suggests', () =>
  onLesson('en', {}, async (widget, page, playground) => {
    await shows(playground, { p95: '300.0' });
    await open(playground, 'work');
    await says(playground.locator('.grouped'), /200 \+ \(190 − 186\) \/ 12 × 300 = 300/);
    await playground.locator('textarea').fill(await page.locator('pre', { hasText: '0-100' }).textContent());
    await shows(playground, { p95: '308.3' });
    await says(playground.locator('.grouped'), /\/ 3 × 350 ≈ 308\.3 ?$/);
    await playground.locator('textarea').fill('0-10 1\n10-20 2');
    await says(playground.locator('[data-section=work]'), /\/ 2 × 10 = 19\.25 .* 35 \/ 3 ≈ 11\.7 /);
    await playground.locator('textarea').fill('20 ms x 14\n30 ms x 15\n40 ms x 6\n80 ms x 4\n250 ms x 1');
    await shows(playground, { p95: '80.0' });
  }));

for (const [locale, numbering, one] of [
  ['ar-EG', 'arabic-indic', '١'],
  ['ar-MA', 'decimal', '1'],
]) {
  test(`${locale}: worked steps are numbered, and their formula written, in the reader’s digits`, () =>
    visit(`index.html?lang=${locale}`, { locale }, async (_, playground) => {
      await open(playground, 'work');
      const steps = playground.locator('ol.steps');
      await says(steps, new RegExp(`${one} \\+ f × \\(n − ${one}\\)`));
      assert.equal(await steps.evaluate((list) => getComputedStyle(list).listStyleType), numbering);
    }));
}

test('the same requests are shown as values and as Prometheus lines', () =>
  onClasses(async (widget) => {
    await widget.locator('[value=values]').check();
    await says(widget.locator('.used'), /^ ?230 ?1 ?190 ?$/);
    await widget.locator('[value=prometheus]').check();
    await field(widget, 'edge-B').fill('0.25 s');
    await says(widget.locator('pre'), /le="0\.2"} 186 \S+le="0\.25"} 192 \S+le="1"} 200 \S+le="\+Inf"} 200$/);
  }));

test('an edge on a target that is missed proves that too', () =>
  onClasses(async (widget) => {
    await field(widget, 'target').fill('200');
    await judges(widget, 'missed');
    await field(widget, 'target').fill('');
    await becomes(() => widget.locator('[data-outcome]').count(), 0);
  }));

test('an edge that cannot be used is explained and left out, and putting the edges back can be undone', () =>
  onClasses(async (widget) => {
    await field(widget, 'edge-A').fill('soon');
    await field(widget, 'edge-B').fill('2000');
    await says(
      widget.locator('.field-row'),
      /cannot be read as a number.*ends at 1,000\.0 ms, so this edge is left out/,
    );
    await counts(widget, [120, 50, 30]);

    await widget.getByRole('button', { name: 'Put the edges back' }).click();
    await counts(widget, [120, 50, 16, 12, 2]);
    await field(widget, 'undo').click();
    await counts(widget, [120, 50, 30]);
    assert.equal(await field(widget, 'edge-A').inputValue(), 'soon');
  }));
