// dist/embed.html: one widget for an iframe, from the settings in the address.
import { EXERCISE_WORDS, WIDGET_WORDS } from '../i18n/catalogues.ts';
import { directionOf, languageOf, LANGUAGES, validTag } from '../i18n/languages.ts';
import { isolated } from '../i18n/text.ts';
import { settingsOf } from '../ui/link.ts';
import { waitIn } from '../ui/pending.ts';
import type { Widget } from '../ui/widget.ts';
import { ELEMENTS, isTag } from '../widgets/index.ts';
import { offerWidgets } from '../widgets/on-demand.ts';

/** It would let a link's author choose the site to which the reader's own data is linked. */
const NEVER_FROM_A_LINK = 'link-base';

const root = document.documentElement;
const main = document.querySelector('main') as HTMLElement;

/** The parent may be any site, so it is told only heights and marks, never what the reader typed. */
const tellParent = (message: object) => parent !== window && parent.postMessage(message, '*');

const heights = new ResizeObserver(() => {
  const height = Math.ceil(main.getBoundingClientRect().height);
  if (height > 0) tellParent({ subject: 'lti.frameResize', height });
});

/** What is left of a frame that is never resized. It takes no room in one that fits. */
const room = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'room' }));

const attributesOf = (widget: Widget): string[] =>
  (widget.constructor as typeof Widget).observedAttributes.filter((name) => name !== NEVER_FROM_A_LINK);

function warn(message: string): void {
  const paragraph = main.appendChild(document.createElement('p'));
  paragraph.setAttribute('role', 'alert');
  paragraph.textContent = message;
}

/** The address may change again while a widget is on its way. */
let visits = 0;

async function followAddress(): Promise<void> {
  const visit = (visits += 1);
  const settings = settingsOf(location.hash);
  const { widget: name = 'playground', lang, ...attributes } = settings ?? {};
  const wishes = [lang, new URLSearchParams(location.search).get('lang'), ...navigator.languages];
  const wish = wishes.find(languageOf);
  const language = languageOf(wish) ?? 'en';
  const words = LANGUAGES[language].frame;
  root.lang = validTag(wish) ?? language;
  root.dir = directionOf(language);
  root.setAttribute('theme', attributes.theme ?? '');

  // A widget has its real height only once the engine has started, and the frame should not jump meanwhile.
  heights.disconnect();
  main.replaceChildren();
  const tag = `latency-${name}`;
  if (!settings) warn(words.newerLink);
  else if (!isTag(tag)) warn(words.unknownWidget(isolated(name)));
  else {
    await waitIn(main, () => ({ parts: [ELEMENTS[tag], WIDGET_WORDS[language]], language, isTall: true }));
    if (visit !== visits) return;
    const widget = document.createElement(tag) as Widget;
    const known = attributesOf(widget);
    for (const [key, value = ''] of Object.entries(attributes)) {
      if (known.includes(key)) widget.setAttribute(key, value);
      else warn(words.unknownSetting(isolated(key)));
    }
    await main.appendChild(widget).updateComplete;
    const said = EXERCISE_WORDS[language];
    if (said.hasArrived) Object.assign(room.dataset, { note: said.value.panes.room, below: said.value.panes.below });
  }
  heights.observe(main);
}

main.addEventListener('latency-answer', (event) => {
  const { kind, seed, correct, mistake, earned } = (event as CustomEvent<Record<string, unknown>>).detail;
  tellParent({ subject: 'latency-lab.answer', kind, seed, correct, mistake, earned });
});

addEventListener('hashchange', () => void followAddress());
void followAddress();
offerWidgets();
