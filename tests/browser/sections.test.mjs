import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT, visitHost } from './elements.mjs';
import { becomes, says, shows } from './support.mjs';

const PANELS = ['detective', 'compare', 'report', 'methods', 'work', 'share'];
const STRETCHES = { 'file-picker': '[type=file]', 'method-switch': '[name=method]', words: '.sentences' };

const withPlayground = (attributes, steps) =>
  visitHost(`${SCRIPT}<latency-playground ${attributes}></latency-playground>`, (page, widget) => steps(widget));

const sectionsOf = (widget) =>
  widget.evaluate(
    ({ shadowRoot }, selectors) =>
      selectors.filter(([, selector]) => shadowRoot.querySelector(selector)).map(([id]) => id),
    [...Object.entries(STRETCHES), ...PANELS.map((id) => [id, `[data-section=${id}]`])],
  );

test('each section can be shown alone, and without the attribute all are there', () =>
  withPlayground('', async (widget) => {
    const all = [...Object.keys(STRETCHES), ...PANELS];
    await becomes(() => sectionsOf(widget), all);
    for (const id of all) {
      await widget.evaluate((element, one) => element.setAttribute('sections', one), id);
      await becomes(() => sectionsOf(widget), [id]);
    }
    await widget.evaluate((element) => (element.sections = ['work', 'words']));
    await becomes(() => sectionsOf(widget), ['words', 'work']);
    await widget.evaluate((element) => (element.sections = undefined));
    await becomes(() => sectionsOf(widget), all);
  }));

test('with none, the data can still be typed, and the figures on screen keep their warnings', () =>
  withPlayground('sections="none" charts="mean-vs-p95" method="exclusive"', async (widget) => {
    await shows(widget, { p95: '356.2' });
    await says(widget.locator('.notice'), /to trust p95:.*beyond the data for p95:/);
    assert.deepEqual(await sectionsOf(widget), []);
    await widget.locator('textarea').fill('10, 20, 60');
    await shows(widget, { mean: '30.0', p50: '20.0' });
  }));

test('the target keeps its field when the report that would hold it is left out', () =>
  withPlayground('sections="none" target="50" targets="p50:100"', (widget) =>
    becomes(() => widget.locator('[name=target]').inputValue(), '50'),
  ));

test('an unknown section is named, and all are shown', () =>
  withPlayground('sections="work, nope"', async (widget) => {
    await says(widget.locator('.bad-setting'), /“sections” was left out.*nope/);
    await becomes(async () => (await sectionsOf(widget)).length, 9);
  }));
