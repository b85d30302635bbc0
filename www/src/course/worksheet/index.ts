// The page on which an instructor prints versions of some exercises, and one key.
import { html, nothing, render } from 'lit';
import { differs } from '../../ui/differs.ts';
import { sheets } from '../../ui/styles.ts';
import { all } from '../page.ts';
import { controls, previewTabs } from './controls.ts';
import { Desk, type View } from './desk.ts';
import { driveSeededSheets } from './seeded-sheets.ts';
import { setList } from './set-list.ts';
import { Stack, type Order } from './stack.ts';
import { markOf } from './versions.ts';
import { language, SET_WORDS, titleOf } from './words.ts';
import css from './worksheet.css';

export async function openWorksheet(place: HTMLElement): Promise<void> {
  const words = await SET_WORDS[language].load();
  const [corner] = all<HTMLDetailsElement>('details.seeded') as [HTMLDetailsElement];
  const [[bar], [tray]] = [all('.preview-bar'), all('.tray')] as [[HTMLElement], [HTMLElement]];
  const pageTitle = document.title;
  let stack: Stack | undefined;
  let drawnView: View | undefined;
  const desk = new Desk(update);

  function update(): void {
    const { view, subject, versions } = desk;
    // Any choice made here is about a set, and so leaves the seeded sheets.
    if (drawnView ? drawnView !== view : desk.draft.isAskedFor) corner.open = false;
    drawnView = view;
    const shows = view.shows === 'key' && view.hasSolutions ? 'solutions' : view.shows;
    const order: Order = { code: view.set.code, subject, versions, shows };
    if (corner.open) tray.replaceChildren();
    if (differs(order, stack?.order) || corner.open) stack = corner.open ? undefined : new Stack(order, tray, draw);
    // It names the PDF, and is printed on each page.
    document.title = stack ? [words[view.shows], titleOf(subject), markOf(order.code)].join(' · ') : pageTitle;
    draw();
  }

  function draw(): void {
    const isUnready = stack !== undefined && stack.state !== 'ready';
    tray.ariaBusy = String(stack?.state === 'preparing');
    tray.classList.toggle('unready', isUnready);
    render([html`<div class="desk">${controls(desk, stack, printWhenReady)}</div>`, setList(desk, draw)], place);
    render(
      stack ? [previewTabs(desk), isUnready ? html`<p class="not-ready">${words.notReady}</p>` : nothing] : nothing,
      bar,
    );
  }

  let lastPress = 0;
  async function printWhenReady(shows: View['shows']): Promise<void> {
    desk.change({ shows });
    const [asked, press] = [stack, ++lastPress];
    await asked?.settled;
    if (press !== lastPress || asked !== stack || asked?.state !== 'ready') return;
    desk.notePrinted();
    print();
  }

  document.adoptedStyleSheets = [
    ...document.adoptedStyleSheets,
    ...sheets(css).flatMap((each) => each.styleSheet ?? []),
  ];
  driveSeededSheets(corner);
  corner.addEventListener('toggle', update);
  // The browser's own Print command counts too.
  addEventListener('beforeprint', () => stack?.state === 'ready' && desk.notePrinted());
  desk.start();
}
