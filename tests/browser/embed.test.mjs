import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertDrawn, visitHost, WIDGET_NAMES } from './elements.mjs';
import { withSite } from './server.mjs';
import { assertUsable, eventually, frozen, open, PHONE, says, shows, visit } from './support.mjs';

/** A host that keeps every message, and resizes the frame as Canvas does if `resizes`. */
const framing = (settings, { resizes = false } = {}) => `<script>
  window.heard = [];
  addEventListener('message', ({ data }) => {
    heard.push(data);
    if (${resizes} && data.subject === 'lti.frameResize') document.querySelector('iframe').height = data.height;
  });
</script><iframe sandbox="allow-scripts" title="Lab" width="700" height="400" src="/dist/embed.html#${settings}"></iframe>`;

const heard = (page) => page.evaluate(() => window.heard);

test('an embed link of format 1 opens whole', () => {
  const link = frozen('embed-1.txt').trim();
  return visit(`dist/embed.html${link}`, {}, async (page, playground) => {
    await shows(playground, { p50: '9.5', max: '250.0' });
    const { method, counts, percentiles } = await playground.evaluate(({ report }) => report);
    assert.deepEqual([method, counts.timeouts, '99.9' in percentiles], ['exclusive', 1, true]);
    await says(playground.locator('.tiles'), /Promedio/);
    assert.equal(await playground.locator('[name=target]').inputValue(), '100');
    const charts = await playground
      .locator('.charts canvas')
      .evaluateAll((all) => all.map((each) => each.dataset.chart));
    assert.deepEqual(charts, ['tail-signature', 'quartiles']);
    assert.equal(await playground.locator('textarea').isEditable(), false);
    for (const part of [page.locator('body'), playground.locator('.widget')])
      assert.equal(await part.evaluate((each) => getComputedStyle(each).backgroundColor), 'rgb(20, 23, 30)');
    assert.equal(await page.locator('p[role=alert], .bad-setting').count(), 0);
    await assertUsable(page);
  });
});

test('the frame grows and shrinks with its widget', () =>
  visitHost(framing('widget=playground&charts=none', { resizes: true }), async (page) => {
    const frame = page.frameLocator('iframe');
    const fitted = () =>
      eventually(async () => {
        const spare = await frame.locator('main').evaluate((main) => innerHeight - main.getBoundingClientRect().height);
        assert(spare >= 0 && spare < 1, `${spare} px to spare`);
        return Number(await page.locator('iframe').getAttribute('height'));
      });
    await shows(frame, { p95: '143.8' });
    const closed = await fitted();
    await open(frame, 'work');
    assert((await fitted()) > closed);
    await open(frame, 'work');
    assert.equal(await fitted(), closed);
  }));

test('at a fixed height everything can be reached, and typed data is never posted', () =>
  visitHost(framing('widget=playground'), async (page) => {
    const frame = page.frameLocator('iframe');
    await frame.locator('textarea').fill('31337, 31337');
    await shows(frame, { p95: '31,337.0' });
    await assertDrawn(frame.locator('canvas[data-chart=tail-signature]'));
    await open(frame, 'share');
    const shapes = new Set((await heard(page)).map(({ subject, ...rest }) => `${subject}: ${Object.keys(rest)}`));
    assert.deepEqual([...shapes], ['lti.frameResize: height']);
  }));

test('a sandboxed exercise posts each result, without the answer', () =>
  visitHost(framing('widget=exercise&lang=es&kind=percentile-by-hand&seed=0'), async (page) => {
    const field = page.frameLocator('iframe').locator('input[name=value]');
    for (const answer of ['34,9', '143,8']) {
      await field.fill(answer);
      await field.press('Enter');
    }
    const about = { subject: 'latency-lab.answer', kind: 'percentile-by-hand', seed: 0 };
    await eventually(async () =>
      assert.deepEqual(
        (await heard(page)).filter(({ subject }) => subject === about.subject),
        [
          { ...about, correct: false, mistake: 'gave-mean', earned: false },
          { ...about, correct: true, mistake: null, earned: true },
        ],
      ),
    );
  }));

test('a link that cannot be followed says why, and its text stays text', () =>
  visit('dist/embed.html#v=2&widget=playground', { ...PHONE, locale: 'es-ES' }, async (page, playground) => {
    const follow = (hash) => page.evaluate((to) => void (location.hash = to), hash);
    const alerts = page.locator('p[role=alert]');
    await says(alerts, /versión más reciente/);
    await follow('lang=en&widget=<b>x</b>');
    await says(alerts, /no widget called “<b>x<\/b>”/);
    await follow('lang=ar&widget=chart-frame');
    await says(alerts, /لا توجد أداة باسم «chart-frame»/);
    await assertUsable(page);
    await follow('lang=en&values=7&onclick=x&style=color:red&link-base=elsewhere.html');
    await shows(playground, { p95: '7.0' });
    await says(alerts, /“onclick” was left out.*“style” was left out.*“link-base” was left out/);
    assert.deepEqual(await playground.evaluate((element) => element.getAttributeNames()), ['values']);
  }));

test('no link makes any widget send a request', () =>
  withSite({}, (origin, requested) =>
    visit(`${origin}/dist/embed.html`, {}, async (page, playground) => {
      await shows(playground, { p95: '143.8' });
      await page.clock.install();
      for (const name of WIDGET_NAMES) {
        await page.evaluate(
          async ([widget, address]) => {
            location.hash = `widget=${widget}`;
            const attributes = (await customElements.whenDefined(`latency-${widget}`)).observedAttributes;
            const addresses = attributes.filter((each) => each !== 'lang').map((each) => [each, address]);
            location.hash = new URLSearchParams([['widget', widget], ...addresses]);
          },
          [name, `${origin}/endpoint`],
        );
        await page.locator(`latency-${name} .widget`).first().waitFor();
        await page.clock.fastForward(60_000);
      }
      // Whatever the widgets sent left before this did.
      await page.evaluate(() => fetch('/dist/embed.html').then(() => {}));
      assert.deepEqual(
        requested.filter((path) => !path.startsWith('/dist/')),
        [],
      );
    }),
  ));
