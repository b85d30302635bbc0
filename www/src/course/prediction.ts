import * as v from 'valibot';
import { keepable } from '../ui/keeping/keepable.ts';
import { keepWithPage } from './page-work.ts';
import { all, refuse, words } from './page.ts';

const GUESS = v.object({ chosen: v.number(), isCommitted: v.boolean() });

/** The answer opens only after a choice, which then stands. */
export function requireCommitment(prediction: HTMLElement): void {
  const options = all<HTMLInputElement>('input', prediction);
  const [first] = options;
  const [answer] = all<HTMLDetailsElement>('details', prediction);
  if (!first || !answer) return;

  const commit = (chosen: HTMLInputElement | undefined) => {
    for (const option of options) option.disabled = Boolean(chosen);
    prediction.classList.toggle('revealed', Boolean(chosen));
    for (const status of all('[role=status]', prediction))
      status.textContent = chosen ? ('right' in chosen.dataset ? words.guessed : words.notGuessed) : '';
  };
  const guess = keepable(
    GUESS,
    () => ({ chosen: options.findIndex(({ checked }) => checked), isCommitted: first.disabled }),
    ({ chosen, isCommitted }) => {
      options.forEach((option, place) => (option.checked = place === chosen));
      answer.open = isCommitted;
      commit(isCommitted ? options[chosen] : undefined);
    },
  );
  // The browser would put back the choice of this page's last visit, over a later one in another language.
  for (const option of options) option.autocomplete = 'off';
  const save = keepWithPage(`prediction ${first.name}`, guess, { isAnswer: true });

  prediction.addEventListener('change', save);
  all('summary', answer)[0]?.addEventListener('click', (event) => {
    const chosen = options.find(({ checked }) => checked);
    if (chosen) {
      commit(chosen);
      return save();
    }
    refuse(event, first, words.chooseFirst);
  });
}
