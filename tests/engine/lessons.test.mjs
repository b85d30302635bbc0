import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import MarkdownIt from 'markdown-it';
import { load } from '../../dist/engine.mjs';

const { unescapeAll } = new MarkdownIt().utils;
const folder = new URL('../../dist/lessons/en/', import.meta.url);
const pages = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
const found = (pattern) => pages.flatMap((page) => [...page.matchAll(pattern)]);

// Only entities are undone: a backslash in the code is Python's own.
const text = (html) => html.replace(/&\w+;/g, unescapeAll);
const snippets = found(/<figure class="python"><pre.*?>([^<]*)<\/pre>.*?<pre.*?>([^<]*)<\/pre>/g).map(
  ([, code, prints]) => ({ code: text(code), prints: text(prints) }),
);
const python = (code) => execFileSync('python3', ['-c', code], { encoding: 'utf8', stdio: 'pipe' }).trim();

/** Released kinds whose places in the lessons their successors have taken. */
const SUCCEEDED = [
  'benchmark-throughput',
  'classify-signature',
  'combine-windows',
  'enough-samples',
  'find-the-flaw',
  'interval-rate',
  'report-a-finding',
  'say-a-percentile',
  'shipper-reply',
];

test('each Python snippet prints what its lesson says', () => {
  assert(snippets.length > 0);
  for (const { code, prints } of snippets) assert.equal(python(code), prints, code);
});

test('the contract’s Python refuses what the contract forbids', () => {
  const { code } = snippets.find((each) => each.code.includes('# nearest-rank'));
  const answerTo = (call) => python(`${code}\nprint(percentile(${call}))`).split('\n').at(-1);
  const badPercentiles = ['0', '-5', '101', 'nan'].map((p) => `[1, 2], ${p}`);
  for (const call of [...badPercentiles, '[], 0', '[1, nan, 2], 50', '[1, -0.5], 100', '[inf], 50']) {
    assert.throws(() => answerTo(call), /\nValueError/, call);
  }
  assert.deepEqual(['[3, 0, 7], 1', '[3, 0, 7], 100', '[3, 0, 7], 50.0'].map(answerTo), ['0', '7', '3']);
});

test('the lessons hold every exercise kind that has no successor, and no other', async () => {
  const used = new Set(found(/<latency-exercise kind="([^"]*)"/g).map(([, kind]) => kind));
  assert.deepEqual([...used, ...SUCCEEDED].sort(), (await load()).exerciseKinds().sort());
});
