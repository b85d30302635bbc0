import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { becomes, says, visit } from './support.mjs';

const lines = (count, from) => Array.from({ length: count }, (_, at) => `${from + ((at * 7919) % 100_003)}\n`).join('');
const joined = (...texts) => Buffer.concat(texts.map((text) => gzipSync(text)));
const pick = (widget, name, buffer) =>
  widget.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/gzip', buffer });

for (const [where, count] of [
  ['the page', 5],
  ['its worker', 200_000],
]) {
  test(`${where} reads joined gzip files, and refuses one that is cut or damaged`, () =>
    visit('index.html', {}, async (_, widget) => {
      const texts = [lines(count, 1), '', lines(count, 2), ...Array(50).fill('3\n')];
      const whole = joined(...texts);
      const values = texts.join('').trim().split('\n').map(Number);
      await pick(widget, 'runs.gz', whole);
      await becomes(() => widget.evaluate(({ report }) => report.counts.ok), values.length);
      assert.equal(await widget.evaluate(({ report }) => report.mean), values.reduce((a, b) => a + b) / values.length);

      const firstEnd = gzipSync(texts[0]).length;
      const damagedAt = (place) => whole.map((byte, at) => (at === place ? byte ^ 1 : byte));
      const cuts = [-1, -8, -12, firstEnd - 3, firstEnd + 2, firstEnd + 10].map((end) => whole.subarray(0, end));
      for (const [index, bad] of [...cuts, damagedAt(firstEnd - 6), damagedAt(whole.length - 6)].entries()) {
        await pick(widget, `bad-${index}.gz`, bad);
        await says(widget.getByRole('alert'), new RegExp(`bad-${index}.*damaged or cut short`));
      }
    }));
}
