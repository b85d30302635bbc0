// The element's own markup as HTML for a page that has none of our style sheets.
import { render } from 'lit';
import { textHtml } from './cloze.ts';

/** Greys are see-through, so that they suit any theme of Moodle's. */
const PANEL = 'background:rgba(128,128,128,.13)';
const CHIP = 'display:block;padding:.1em .4em;border-radius:.3em';

const STYLES = Object.entries({
  '.formula': `display:block;width:fit-content;margin-bottom:1em;padding:.5em .8em;border-radius:.4em;white-space:pre-wrap;text-align:left;${PANEL}`,
  '.figures': 'margin-bottom:1em;overflow-x:auto',
  table: 'border-collapse:collapse',
  'th, td': 'padding:.3em .6em;border-bottom:1px solid rgba(128,128,128,.4)',
  'th:first-child': 'text-align:start',
  'th + *, td + *': 'text-align:right',
  '.sorted': 'display:flex;flex-wrap:wrap;gap:.3em;width:fit-content;margin-bottom:1em;padding:0;list-style:none',
  '.sorted li': 'text-align:center',
  '.sorted span': `${CHIP};${PANEL}`,
  '.sorted mark': `${CHIP};background:#1558c0;color:#fff;font-weight:bold`,
});

function written(node: Node): string {
  if (node instanceof Text) return textHtml(node.data.replace(/\n +/g, ' '));
  if (!(node instanceof Element)) return '';
  const style = STYLES.flatMap(([selector, rules]) => (node.matches(selector) ? rules : [])).join(';');
  const kept = [...node.attributes].filter(({ name }) => name !== 'class');
  const attributes = kept.map(({ name, value }) => ` ${name}="${textHtml(value)}"`).join('');
  return `<${node.localName}${attributes}${style && ` style="${style}"`}>${within(node)}</${node.localName}>`;
}

const within = (parent: Node): string => [...parent.childNodes].map(written).join('');

/** `content` is whatever Lit renders, without empty elements such as `<br>`. */
export function staticHtml(content: unknown): string {
  const holder = document.createElement('div');
  render(content, holder);
  return within(holder);
}
