// HTML to paste into another page. It loads the widgets from a published copy of this site.
import { FRAME_ALLOWANCE } from '../../engine/measure/local-network.ts';
import { directionOf, languageOf } from '../../i18n/languages.ts';
import { linkTo, type Settings } from '../../ui/link.ts';
import { element, escapeHtml, type Attributes } from '../markup.ts';
import { attributesOf, isExercise, type Activity, type Item } from './activity.ts';
import { frameSizes } from './frame-heights.ts';
import { nameOf } from './page.ts';
import { lines, textBlock } from './text.ts';
import { WIDGETS } from './widgets.ts';
import { BUILDER_WORDS } from './words.ts';

/** The site's folder, from the address of any of its pages. Undefined for what is no web address. */
export function siteOf(address: string): URL | undefined {
  const text = address.trim();
  try {
    const url = new URL(/^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(text) ? `https://${text}` : text);
    const folder = url.pathname.replace(/\/dist(\/lessons\/.*|\/[^/]*|\/*)$|\/[^/]*\.html$|\/+$/, '');
    return /^https?:$/.test(url.protocol) ? new URL(`${url.origin}${folder}/`) : undefined;
  } catch {
    return undefined;
  }
}

/** Without `keep`, a reload would give the tries back. */
function pastedAttributes(item: Item, activity: Activity): Attributes {
  const theme = activity.theme ?? (activity.followsSystem ? undefined : 'light');
  const keep = isExercise(item) && Number(activity.rules?.tries) > 0 && { keep: item.id };
  return { ...attributesOf(item, { ...activity, theme }), ...keep };
}

function snippet(activity: Activity, show: (item: Item, place: number) => string, style = ''): string {
  const { lang, title, introduction, items } = activity;
  return lines(
    `<div lang="${escapeHtml(lang)}" dir="${directionOf(languageOf(lang) ?? 'en')}"${style && ` style="${style}"`}>`,
    textBlock('h2', title),
    textBlock('p', introduction),
    ...items.flatMap((item, place) => [textBlock('p', item.note), show(item, place)]),
    '</div>',
  );
}

export const scriptSnippet = (activity: Activity, site: URL): string =>
  lines(
    element('script', { src: new URL('dist/latency-lab.js', site).href }),
    snippet(activity, (item) => element(`latency-${item.widget}`, pastedAttributes(item, activity))),
  );

/** The frames' heights go by the width of this container. */
const CONTAINER = 'container-type: inline-size; width: 100%';

/** A plain link follows each frame, because some editors strip frames. */
export function iframeSnippet(activity: Activity, site: URL): string {
  const language = languageOf(activity.lang) ?? 'en';
  const { openAlone } = BUILDER_WORDS[language].value;
  const layoutOf = (item: Item) => isExercise(item) && { layout: 'compact' };
  const sizes = frameSizes(
    activity.items.map((item) => ({
      widget: item.widget,
      attributes: { ...attributesOf(item, activity), ...layoutOf(item) },
    })),
  );
  const show = (item: Item, place: number) => {
    const { widget } = item;
    const page = new URL('dist/embed.html', site).href;
    const settings = { widget, ...(pastedAttributes(item, activity) as Settings) };
    const src = linkTo(page, { ...settings, ...layoutOf(item) });
    const allowance = WIDGETS[widget].sendsRequests && { allow: FRAME_ALLOWANCE };
    return lines(
      element('iframe', { src, title: nameOf(item, language), ...sizes[place], frameborder: 0, ...allowance }),
      `<p><a href="${escapeHtml(linkTo(page, settings))}" target="_blank" rel="noopener">${openAlone}</a></p>`,
    );
  };
  return snippet(activity, show, CONTAINER);
}
