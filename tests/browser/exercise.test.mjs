import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, eventually, PHONE, says, visit } from './support.mjs';

/** Runs `body(widget, page)` on a page that holds only the element, with these properties. */
const exercise = (properties, body) =>
  visit('index.html', PHONE, async (page) => {
    await page.evaluate((given) => {
      window.heard = [];
      window.addEventListener('latency-answer', ({ detail }) => window.heard.push(detail));
      document.body.replaceChildren(Object.assign(document.createElement('latency-exercise'), given));
    }, properties);
    await body(page.locator('latency-exercise'), page);
  });

test('a wrong answer gets a reason, then a hint, then the solution', () =>
  exercise({ lang: 'en', kind: 'percentile-by-hand' }, async (widget, page) => {
    const status = widget.locator('[role=status]');
    const answer = async (text, feedback, isSolutionShown = false) => {
      await widget.locator('input[name=value]').fill(text);
      await page.keyboard.press('Enter');
      await says(status, feedback);
      assert.equal(await widget.locator('.steps').isVisible(), isSolutionShown, text);
    };
    await answer('no idea', /did not count/);
    await answer('34.9', /That is the mean(?!.*Hint)/);
    await answer('500', /too high.*Hint/);
    await answer('0.1438', /seconds and milliseconds/, true);
    await answer('١٤٣٫٨', /Correct/, true);
    await assertUsable(page);
    assert.deepEqual(
      await page.evaluate(() => window.heard),
      ['gave-mean', 'too-high', 'wrong-unit', null].map((mistake) => ({
        kind: 'percentile-by-hand',
        seed: 0,
        correct: !mistake,
        mistake,
        earned: false,
      })),
    );

    await widget.locator('button[name=another]').click();
    await eventually(async () => assert(Number(await widget.getAttribute('seed')) > 0));
    await says(widget.locator('h3:focus'), /by hand/);
    await says(widget.locator('p'), /Inclusive/);
    assert.equal(await widget.locator('input[name=value]').inputValue(), '');
    assert.equal(await widget.locator('.steps, .notice').count(), 0);
  }));

test('every kind has all its words in every language, on screen and on paper', () =>
  exercise({}, async (widget) => {
    const faults = await widget.evaluate(async (element) => {
      const found = [];
      const look = async (place) => {
        await element.updateComplete;
        // It goes on in the language that it has until the new one's words arrive.
        while (element.shadowRoot.querySelector('.widget').lang !== element.lang)
          await new Promise((wake) => setTimeout(wake, 10));
        const text = element.shadowRoot.querySelector('.widget').textContent;
        const leak = text.trim() ? text.match(/.{0,30}(undefined|NaN|\bnan\b|`|\{\w+( \w+)?\}).{0,30}/)?.[0] : 'empty';
        if (leak) found.push(`${place}: ${leak}`);
      };
      for (const kind of (await window.LatencyLab.load()).exerciseKinds()) {
        for (const lang of ['es', 'ar', 'en']) {
          for (let seed = 0; seed < 12; seed += 1) {
            for (const sheet of ['questions', 'key', '']) {
              Object.assign(element, { kind, lang, seed, sheet });
              await look(`${kind} ${lang} ${seed} ${sheet}`);
              if (sheet && element.shadowRoot.querySelector('button, input')) found.push(`${kind}: a control on paper`);
            }
            for (let turn = 0; turn < 5; turn += 1) {
              for (const field of element.shadowRoot.querySelectorAll('input:not([type=radio])')) {
                Object.assign(field, { value: '7' }).dispatchEvent(new Event('input'));
              }
              for (const { elements } of element.shadowRoot.querySelectorAll('fieldset'))
                elements[turn % elements.length].click();
              element.shadowRoot.querySelector('[type=submit]').click();
              await look(`${kind} ${lang} ${seed} answered`);
            }
          }
        }
      }
      return found;
    });
    assert.deepEqual(faults.slice(0, 10), []);
  }));
