// The secret code of a printed set.
import assert from 'node:assert/strict';
import { createCipheriv } from 'node:crypto';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';

const source = (name) => tsImport(`../../www/src/course/worksheet/${name}.ts`, import.meta.url);
const [{ grouped, labelOf, newCode, readCode }, { secretNumber }] = await Promise.all(
  ['code', 'keystream'].map(source),
);

const CODE = '216F05KCTBW0SZ10TJVE';
const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

test('a new code reads back, names its exercises, and is like no other', () => {
  const label = { edition: 2, scope: 14, contents: '6F05' };
  const codes = Array.from({ length: 2000 }, () => newCode(label));
  assert.equal(new Set(codes).size, codes.length);
  for (const code of codes) assert.deepEqual([readCode(grouped(code)), labelOf(code)], [{ code }, label]);
});

test('a code is read in any case and digits, with any spaces and dashes', () => {
  const typed = [
    '216f 05kc tbw0 sz10 tjve',
    '\u200f٢١٦F–٠٥KC–TBW۰–SZ١٠–TJVE\n',
    '2l6F-O5KC-TBWo-SZIO-TJVE',
    '２16F05KCTBW0SZ10TJVE',
  ];
  for (const text of typed) assert.deepEqual(readCode(text), { code: CODE }, text);
});

test('every wrong symbol, every swap of two and every slip of length is caught', () => {
  const changed = (changes) => Object.assign([...CODE], changes).join('');
  for (const [place, right] of [...CODE].entries()) {
    const wrong = [...SYMBOLS, 'U', 'ش'].map((symbol) => changed({ [place]: symbol }));
    const swapped = [...CODE].map((symbol, other) => changed({ [place]: symbol, [other]: right }));
    for (const text of [...wrong, ...swapped].filter((each) => each !== CODE))
      assert.deepEqual(readCode(text), { fault: 'mistyped' }, text);
    for (const slip of ['', right + right]) assert.deepEqual(readCode(changed({ [place]: slip })), { fault: 'length' });
  }
});

test('a code’s numbers are ChaCha20’s, as OpenSSL gives them', () => {
  for (const position of [
    [0, 0, 0],
    [3, 0, 0],
    [199, 26, 39],
  ]) {
    const start = Buffer.alloc(16);
    position.forEach((word, place) => start.writeUInt32LE(word, 4 * place));
    const stream = createCipheriv('chacha20', Buffer.from(CODE.padEnd(32, '\0')), start).update(Buffer.alloc(4));
    assert.equal(secretNumber(CODE, ...position), stream.readUInt32LE());
  }
});
