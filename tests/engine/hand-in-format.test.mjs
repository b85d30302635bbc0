// The hand-in file, names and seeds, which need no page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';

const source = (name) => tsImport(`../../www/src/course/hand-in/${name}.ts`, import.meta.url);
const { assignmentId, assignmentOf, readHandIn, writeHandIn } = await source('format');
const { nameKey, sameName, tidyName } = await source('names');
const { seedAfter, seedsOf } = await source('seeds');

const FROZEN = readFileSync(new URL('../fixtures/stored/hand-in-1.json', import.meta.url), 'utf8');
const { handIn } = readHandIn(FROZEN);
const { assignment } = handIn;
const [byHand] = assignment.exercises;

test('a hand-in of format 1 opens whole, and its numbers are still its learner’s', () => {
  assert.equal(writeHandIn(handIn), FROZEN);
  assert.deepEqual([handIn.name, handIn.drawnFor, assignmentId(assignment)], ['Ana Pérez', 'Ana Peres', 'c7a17946']);
  assert.deepEqual(
    assignment.exercises.map((exercise) => seedsOf(assignment, handIn, exercise)[0]),
    [261532, 940429],
  );
  assert.deepEqual(seedsOf(assignment, handIn, byHand).slice(1, 3), [693403, 125281]);
});

test('a file that was only laid out afresh is the same hand-in', () => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(FROZEN)).reverse());
  assert.deepEqual(readHandIn(`\ufeff${JSON.stringify(reordered, null, 2).replaceAll('\n', '\r\n')}`), { handIn });
});

test('a file that cannot be used says why', () => {
  const faults = {
    damaged: [
      FROZEN.slice(0, 200),
      FROZEN.replace('9001,5', '43'),
      FROZEN.replace('Ana Pérez', 'Luis'),
      writeHandIn({ ...handIn, tries: [{ ...handIn.tries[0], slot: 'elsewhere' }] }),
      writeHandIn({ ...handIn, tries: [{ ...handIn.tries[0], seed: -1 }] }),
    ],
    'not-a-hand-in': ['', 'null', '[1]', '{"format":"latency-lab-progress"}', '<html>"latency-lab-hand-in"'],
    newer: [FROZEN.replace('"version":1', '"version":2')],
  };
  for (const [fault, texts] of Object.entries(faults))
    for (const text of texts) assert.deepEqual(readHandIn(text), { fault }, text);
});

test('own data is written once, and comes back to each of its exercises', () => {
  const values = '11,22,33,44,55,66,77';
  const items = ['percentile-by-hand', 'build-a-box'].map((kind) => ({
    widget: 'exercise',
    attributes: { kind, values },
  }));
  const own = assignmentOf({ lang: 'en', title: 'Ours', hasOwnVariants: true, items });
  const text = writeHandIn({ ...handIn, assignment: own, tries: [] });
  assert.equal(text.split(values).length, 2);
  assert.deepEqual(readHandIn(text).handIn.assignment, own);
});

test('an assignment is another when its title, rules or exercises are, but not its notation', () => {
  const changes = [
    { lang: 'es-MX' },
    { title: 'Semana 4' },
    { rules: { ...assignment.rules, tries: '5' } },
    { exercises: [byHand] },
  ];
  const isSame = changes.map((change) => assignmentId({ ...assignment, ...change }) === assignmentId(assignment));
  assert.deepEqual(isSame, [true, false, false, false]);
});

test('a name is the same however it is spelt on another keyboard', () => {
  const alike = [
    ['José  Núñez', ' JOSE NUÑEZ', 'Jose\u0301 Nun\u0303ez', '\u200fJosé - Núñez.'],
    ['ana.lopez@uni.mx', 'Ana. Lopez@uni.mx ', 'ａｎａ.lopez＠uni.mx'],
    ['أحمد عبد الله', 'احمد عبدالله', 'أَحْمَـــد عبد ٱلله'],
    ['فاطمة مصطفى ٢', 'فاطمه مصطفي 2', 'ﻓﺎﻃﻤﺔ مصطفی ۲'],
  ];
  assert.deepEqual(
    alike.map((names) => [...new Set(names.map(nameKey))]),
    [['josenuñez'], ['ana.lopez@uni.mx'], ['احمدعبدالله'], ['فاطمهمصطفي2']],
  );
  assert.equal(nameKey(' .ـ- '), '');
  assert.equal(tidyName(' \u202eAna\n\tPérez '), 'Ana Pérez');
});

test('another letter, email address, username or ID number is another person', () => {
  const pairs = [
    ['Luis Peña', 'Luis Pena'],
    ['Luis', 'Luisa'],
    ['حسن', 'حسين'],
    ['राम', 'रमा'],
    ['ana.lopez@uni.mx', 'analopez@uni.mx'],
    ['ana.lopez', 'ana_lopez'],
    ['12-345', '123-45'],
    ['007', '7'],
  ];
  assert.deepEqual(
    pairs.filter((pair) => sameName(...pair)),
    [],
  );
});

test('a learner’s seeds all differ, keep the method, and are not a classmate’s', () => {
  const seeds = seedsOf(assignment, { name: 'Luis' }, byHand);
  assert.equal(new Set(seeds).size, 128);
  assert(seeds.every((seed) => seed % 3 === 1));
  assert.deepEqual([seedAfter(seeds, seeds[0]), seedAfter(seeds, seeds.at(-1))], [seeds[1], seeds[0]]);
  assert.deepEqual(
    ['LUÍS', 'Luisa'].map((name) => seedsOf(assignment, { name }, byHand).includes(seeds[5])),
    [true, false],
  );
  assert.equal(seedsOf({ ...assignment, hasOwnVariants: false }, { name: 'Luis' }, byHand)[0], 7);
});
