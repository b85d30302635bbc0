// Before the first exercise: where a learner says who they are.
import { html, nothing } from 'lit';
import { isolated } from '../../i18n/text.ts';
import { all, words } from '../page.ts';
import type { Desk } from './desk.ts';
import { hasTries, type Entry } from './device.ts';
import { sameName } from './names.ts';

/** To its field if it has one, or else to its heading. */
export function goToCard(card: 'who' | 'saving'): void {
  const [field] = all(`.hand-in.${card} [name=learner]`);
  (field ?? all(`.hand-in.${card} h2`)[0])?.focus({ preventScroll: true });
  all(`.hand-in.${card}`)[0]?.scrollIntoView({ block: 'nearest' });
}

/** The button that was pressed is gone afterwards, so the focus needs a new place. */
const action = (name: string, label: string, run: () => void) =>
  html`<button type="button" name=${name} @click=${() => (run(), goToCard('who'))}>${label}</button>`;

function newsOf({ news }: Desk, about: 'name' | 'file'): unknown {
  const { text, isProblem } = news?.about === about ? news : { text: nothing, isProblem: false };
  return html`<p role="status" id="about-${about}" class=${isProblem ? 'problem' : 'good'}>${text}</p>`;
}

function nameForm(desk: Desk, name: string, button: string): unknown {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    desk.giveName(all<HTMLInputElement>('input', event.target as HTMLElement)[0]?.value ?? '');
    goToCard('who');
  };
  return html`<form @submit=${submit}>
      <label>${words.handIn.nameLabel}<input name="learner" placeholder=" " .value=${name} dir="auto" autocomplete="name" autocapitalize="none"
        spellcheck="false" enterkeyhint="go" aria-describedby="about-name" aria-invalid=${desk.news?.about === 'name'} /></label>
      <button class="primary" name="begin">${button}</button>
    </form>
    ${newsOf(desk, 'name')}`;
}

function fileOpener(desk: Desk): unknown {
  const open = async ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    const [file] = picker.files ?? [];
    if (file && (await desk.open(file))) goToCard('who');
    picker.value = '';
  };
  return html`<button type="button" name="open" @click=${() => all('.hand-in [type=file]')[0]?.click()}>${words.handIn.open}</button>
    <input type="file" hidden @change=${open} />`;
}

function returning(desk: Desk): unknown {
  const entries = desk.device.entries.filter(hasTries);
  const button = (entry: Entry) => {
    const isAmbiguous = entries.some((other) => other !== entry && sameName(other.name, entry.name));
    const name = isAmbiguous && entry.drawnFor ? `${entry.name} (${entry.drawnFor})` : entry.name;
    return action('continue', words.handIn.continueAs(isolated(name)), () => desk.seat(entry));
  };
  return entries.length > 0 ? html`<div class="choices">${entries.map(button)}</div>` : nothing;
}

function asking(desk: Desk): unknown {
  const { ask, why, begin } = words.handIn;
  return html`<h2 tabindex="-1">${ask}</h2>
    <p>${desk.assignment.hasOwnVariants ? why.ownNumbers : why.sameNumbers}</p>
    ${nameForm(desk, '', begin)}${returning(desk)}
    <div class="links">${fileOpener(desk)}</div>`;
}

function renaming(desk: Desk, entry: Entry): unknown {
  const { correct, correcting, keepName, cancel } = words.handIn;
  return html`<h2 tabindex="-1">${correct}</h2>
    ${hasTries(entry) ? html`<p>${correcting}</p>` : nothing}
    ${nameForm(desk, entry.name, keepName)}
    <div class="links">${action('cancel', cancel, () => desk.seat(entry))}</div>`;
}

function greeting(desk: Desk, entry: Entry): unknown {
  const { hello, howItWorks, correct, leave } = words.handIn;
  return html`<h2 tabindex="-1">${hello(isolated(entry.name))}</h2>
    <p>${howItWorks}</p>
    <div class="links">
      ${action('leave', leave, () => desk.seat())}${action('rename', correct, () => desk.offerRenaming())}${fileOpener(desk)}
    </div>`;
}

export function nameCard(desk: Desk): unknown {
  const { entry, isRenaming } = desk;
  const card = entry ? (isRenaming ? renaming : greeting)(desk, entry) : asking(desk);
  const practising = html`<p class="aside practising">${words.handIn.onlyPractising}</p>`;
  return html`${card}${newsOf(desk, 'file')}${entry ? nothing : practising}`;
}
