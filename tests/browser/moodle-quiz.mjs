// Moodle's question bank as far as we rely on it: how it imports a file, and how it marks a cloze question.
// It shares no code with the export.
import assert from 'node:assert/strict';

const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** One pass, as PHP makes. */
const decoded = (html) =>
  html.replace(/&(?:#(\d+)|(\w+));/g, (all, code, name) => (code ? String.fromCodePoint(code) : (NAMED[name] ?? all)));

/** What a reader sees of some HTML, without direction marks. */
export const seen = (html) =>
  decoded(html.replace(/<[^>]*>/g, ' '))
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** The first of `signs` from `start` that does not follow one of `escapes`. */
function nextSign(text, start, signs, escapes) {
  for (let at = start; at < text.length; at += 1)
    if (signs.includes(text[at]) && !escapes.some((escape) => text.endsWith(escape, at))) return at;
  assert.fail(`a gap does not end: ${text.slice(start, start + 80)}`);
}

const unescaped = (text) => decoded(text).replace(/\\([}#])/g, '$1');

/** From after the type's colon to the closing brace. */
function alternativesAt(text, start) {
  const alternatives = [];
  for (let at = start; ;) {
    const [credit = '', percent] = /^(?:=|%(-?\d+)%)/.exec(text.slice(at, at + 6)) ?? [];
    const answerEnd = nextSign(text, at + credit.length + 1, '~#}', ['\\', '&', '&amp;']);
    const end = text[answerEnd] === '#' ? nextSign(text, answerEnd + 1, '~}', ['\\']) : answerEnd;
    alternatives.push({
      fraction: credit === '=' ? 1 : Number(percent ?? 0) / 100,
      answer: unescaped(text.slice(at + credit.length, answerEnd)),
      feedback: unescaped(text.slice(answerEnd + 1, end)),
    });
    at = end + 1;
    if (text[end] === '}') return { alternatives, end: at };
  }
}

/** The text with {#1} and so on for its gaps, and the gaps. It refuses what Moodle would. */
export function parseCloze(source) {
  const gaps = [];
  let text = source;
  for (let start; (start = /\{\d*:([A-Z_]+):/.exec(text));) {
    const [opening, type] = start;
    const { alternatives, end } = alternativesAt(text, start.index + opening.length);
    assert(['NUMERICAL', 'MCV'].includes(type), type);
    assert(alternatives.some(({ fraction }) => fraction === 1));
    if (type === 'MCV') assert(alternatives.length > 1);
    else for (const { answer } of alternatives) assert.match(answer, /^(\*|-?\d+(\.\d+)?(:\d+(\.\d+)?)?)$/);
    gaps.push({ type, alternatives });
    text = `${text.slice(0, start.index)}{#${gaps.length}}${text.slice(end)}`;
  }
  assert.equal(text.match(/\{#\d+\}/g)?.length, gaps.length, 'the places and the gaps differ');
  return { text, gaps };
}

/** Only ASCII digits. A comma is the decimal mark if the learner's language says so, and else it is dropped. */
function numberIn(typed, hasDecimalComma) {
  const plain = typed.replace(',', hasDecimalComma && !typed.includes('.') ? '.' : '');
  return /^-?\d*\.?\d+$/.test(plain) ? Number(plain) : NaN;
}

/** The first alternative that takes a typed figure, with no allowance for floating point, or the option in a place. */
export function respond({ type, alternatives }, response, { hasDecimalComma = false } = {}) {
  if (type === 'MCV') return alternatives[response];
  const value = numberIn(response, hasDecimalComma);
  return alternatives.find(({ answer }) => {
    const [figure, tolerance = 0] = answer.split(':').map(Number);
    return answer === '*' || (figure - tolerance <= value && value <= figure + tolerance);
  });
}

/** In the page, for its XML parser. */
function entriesOf(xml) {
  const file = new DOMParser().parseFromString(xml, 'text/xml');
  if (file.querySelector('parsererror')) throw new Error(file.querySelector('parsererror').textContent);
  return [...file.querySelectorAll('quiz > question')].map((entry) => {
    const text = (path) => entry.querySelector(path)?.textContent;
    const files = (field) =>
      Object.fromEntries(
        [...entry.querySelectorAll(`${field} > file`)].map((each) => [each.getAttribute('name'), each.textContent]),
      );
    if (entry.getAttribute('type') === 'category') return { path: text('category > text') };
    return {
      name: text('name > text'),
      id: text('idnumber'),
      source: text('questiontext > text'),
      files: files('questiontext'),
      solution: text('generalfeedback > text'),
      solutionFiles: files('generalfeedback'),
      hint: text('hint > text'),
    };
  });
}

/** The categories, each with its `path` of names and its `questions`. Two of one path are one. */
export async function importBank(page, xml) {
  const categories = new Map();
  let current;
  for (const entry of await page.evaluate(entriesOf, xml)) {
    if (entry.path) {
      const names = entry.path.split(/(?<!\/)\/(?!\/)/);
      const path = names.map((name) =>
        name
          .replaceAll('//', '/')
          .replace(/<\S[^>]*>?/g, '')
          .trim(),
      );
      for (const name of path) assert([...name].length <= 255);
      current = categories.get(String(path)) ?? { path, questions: [] };
      categories.set(String(path), current);
    } else {
      assert(entry.id.length <= 100 && !current.questions.some(({ id }) => id === entry.id), entry.id);
      current.questions.push({ ...entry, ...parseCloze(entry.source) });
    }
  }
  return [...categories.values()];
}
