// index.html: its language, and the playground's settings from a link.
import { browsersTag, directionOf, languageOf, LANGUAGES, type Language } from '../i18n/languages.ts';
import { settingsOf } from '../ui/link.ts';
import { offerWidgets } from '../widgets/on-demand.ts';

const LINKED_ATTRIBUTES = ['values', 'preset', 'method', 'percentiles', 'target', 'targets', 'locale'];

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

function showLanguage(language: Language): void {
  const words = LANGUAGES[language].site;
  document.documentElement.lang = browsersTag(language);
  document.documentElement.dir = directionOf(language);
  for (const element of all('[data-word]')) element.textContent = words[element.dataset.word as keyof typeof words];
  for (const link of all('.to-course')) link.setAttribute('href', `dist/lessons/${language}/index.html`);
  for (const link of all('[data-page]'))
    link.setAttribute('href', `dist/lessons/${language}/${link.dataset.page}.html`);
  for (const nav of all('nav.languages')) nav.ariaLabel = words.language;
  for (const link of all('.languages a')) link.ariaCurrent = String(link.lang === language);
}

let entry: { state: unknown; address: string } | undefined;

function setEntry(state: unknown, address = location.href): void {
  entry = { state, address };
  history.replaceState(state, '', address);
}

/** Entering the address that is already there clears the entry's state, and loads nothing. */
function holdEntry(): void {
  if (!history.state && location.href === entry?.address) setEntry(entry.state);
}

/** Work on a link belongs to that visit: a reload and Back find it, and the link opened anew shows what was sent. */
function nameOfVisit(): string {
  const { visit = `link ${Date.now()}` } = (history.state ?? {}) as { visit?: string };
  setEntry({ visit });
  return visit;
}

/** A playground that has started gives way to a new one, so that nothing of one link is left in the next. */
function showPlayground(attributes: (readonly [name: string, value: string])[]): void {
  const [shown] = all('latency-playground');
  const playground = shown?.hasAttribute('keep') ? document.createElement('latency-playground') : shown;
  if (!playground) return;
  const keep = attributes.length > 0 ? nameOfVisit() : 'front page';
  for (const [name, value] of [...attributes, ['link-base', ''], ['keep', keep]] as const)
    playground.setAttribute(name, value);
  if (playground !== shown) shown?.replaceWith(playground);
}

function followAddress(): void {
  entry = undefined;
  const settings = settingsOf(location.hash);
  for (const notice of all('[data-word=newerLink]')) notice.hidden = settings !== undefined;
  const wishes = [settings?.lang, new URLSearchParams(location.search).get('lang'), ...navigator.languages];
  showLanguage(wishes.map(languageOf).find(Boolean) ?? 'en');
  showPlayground(
    LINKED_ATTRIBUTES.flatMap((name) => (settings?.[name] === undefined ? [] : [[name, settings[name]] as const])),
  );
}

/** Without a reload, so that what the user has typed stays. */
function switchLanguage(event: Event): void {
  event.preventDefault();
  const language = (event.currentTarget as HTMLElement).lang as Language;
  const url = new URL(location.href);
  url.searchParams.set('lang', language);
  url.hash = url.hash.replace(/([#&]lang=)[^&]*/, `$1${language}`);
  setEntry(history.state, url.href);
  showLanguage(language);
}

for (const link of all('.languages a')) link.addEventListener('click', switchLanguage);
addEventListener('popstate', holdEntry);
addEventListener('hashchange', followAddress);
followAddress();
offerWidgets();
