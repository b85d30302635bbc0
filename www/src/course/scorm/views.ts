// The whole course in one page shows its contents, one lesson or the glossary at a time.
import { all } from '../page.ts';

const CONTENTS = 'contents';

const nameOf = (view: HTMLElement) => view.dataset.view ?? CONTENTS;

/** Starts the widgets that wait in templates. They stay the same elements, with whatever was set on them. */
export function startWidgets(within: HTMLElement): void {
  for (const template of all<HTMLTemplateElement>('template', within)) template.replaceWith(template.content);
}

/** Shows the view named `first`, or the contents, and follows the links to others. */
export function turnViews(first: string, onTurn: () => void): void {
  const views = new Map(all('main').map((view) => [nameOf(view), view]));
  if (views.size < 2) return;
  const scrolled = new Map<string, number>();
  let shown = views.has(first) ? first : CONTENTS;
  let earlier = CONTENTS;

  const show = () => {
    for (const [name, view] of views) view.hidden = name !== shown;
    document.body.dataset.shown = shown;
    startWidgets(views.get(shown)!);
  };
  const turnTo = (name: string) => {
    if (name === shown || !views.has(name)) return;
    scrolled.set(shown, scrollY);
    [earlier, shown] = [shown, name];
    show();
    const [heading] = all('h1', views.get(name));
    heading?.setAttribute('tabindex', '-1');
    heading?.focus({ preventScroll: true });
    scrollTo(0, scrolled.get(name) ?? 0);
    onTurn();
  };

  // The address stays as it is: following a fragment would scroll the LMS's own page too.
  document.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href')?.slice(1);
    const name = link === 'back' ? earlier : link;
    if (!name || !views.has(name)) return;
    event.preventDefault();
    if (name !== shown) history.pushState(name, '');
    turnTo(name);
  });
  addEventListener('popstate', ({ state }) => turnTo(String(state)));
  history.scrollRestoration = 'manual';
  history.replaceState(shown, '');
  show();
}
