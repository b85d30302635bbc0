// The page on which an instructor puts an activity together.
import { html, nothing, render } from 'lit';
import { all } from '../page.ts';
import { editor } from './editor.ts';
import { words } from './page.ts';
import { followOpenItem, preview } from './preview.ts';
import { share } from './share.ts';
import { State } from './state.ts';

const [root] = all('.builder') as [HTMLElement];
const state = new State(draw);

function draw(): void {
  const trouble = state.trouble ? html`<p class="notice" role="status">${words.troubles[state.trouble]}</p>` : nothing;
  render(html`<div class="editor">${trouble}${editor(state)}</div>${preview(state)}${share(state)}`, root);
  followOpenItem(state);
}

draw();
