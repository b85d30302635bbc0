import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { load } from '../../dist/engine.mjs';
import { workbook } from '../workbook.mjs';

const lab = await load();
const values = async (input, options) => [...(await lab.read(input, options)).values()];

test('gzip reads the same as its text, in UTF-16 too', async () => {
  const text = Array.from({ length: 50_000 }, (_, index) => index).join('\n');
  assert.deepEqual(await values(gzipSync(text)), await values(text));
  assert.deepEqual(await values(new Blob([gzipSync(Buffer.from('\ufeff7\r\n8', 'utf16le'))])), [7, 8]);
});

test('gzip that is cut short is refused, and a bad value inside one keeps its line', async () => {
  await assert.rejects(lab.read(gzipSync('1\n2\n3\n'.repeat(999)).subarray(0, -12)), { code: 'bad-archive' });
  await assert.rejects(lab.read(gzipSync('1\n-2\n')), { code: 'negative', line: 2 });
});

test('a workbook’s numbers are numbers in any locale', async () => {
  const file = workbook({
    Datos: [
      ['ruta', 'latencia (s)'],
      ['a; b', 1.234],
      ['c', 2.5],
    ],
  });
  assert.deepEqual(await values(file, { locale: 'es' }), [1234, 2500]);
});

test('the first sheet with numbers is read, and a note says so if there are others', async () => {
  const run = await lab.read(workbook({ Cover: [['Results']], Before: [[12], [13]], After: [[9]] }));
  assert.deepEqual([...run.values()], [12, 13]);
  assert.deepEqual(run.report({ percentiles: [] }).notes, [{ code: 'other-sheets', read: 'Before' }]);
});

test('a long sheet is read', async () => {
  const rows = Array.from({ length: 30_000 }, (_, index) => [index / 4]);
  assert.deepEqual(await values(workbook({ Long: rows })), rows.flat());
});

test('a zip that is no workbook, or unzips to over 200 MB, is refused', async () => {
  await assert.rejects(lab.read(zipSync({ 'run.csv': strToU8('1\n2') })), { code: 'bad-archive' });
  const swollen = zipSync({ 'xl/workbook.xml': new Uint8Array(201 * 2 ** 20) }, { level: 1 });
  await assert.rejects(lab.read(swollen), { code: 'too-large' });
});

test('a file over 4 GB is refused unread', async () => {
  const huge = Object.defineProperty(new Blob(['1']), 'size', { value: 2 ** 32 + 1 });
  await assert.rejects(lab.read(huge), { code: 'too-large' });
});
