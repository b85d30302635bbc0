// `<latency-themed>`: a part of a page in a theme of its own. Widgets take the colours of the page around them.
import { html, LitElement } from 'lit';
import { define } from '../../ui/define.ts';
import { sheets } from '../../ui/styles.ts';
import css from './themed.css';

class Themed extends LitElement {
  static override styles = sheets(css);

  protected override render(): unknown {
    return html`<slot class="widget"></slot>`;
  }
}

define('latency-themed', Themed);
