import * as v from 'valibot';
import { keepable } from '../ui/keeping/keepable.ts';
import { keepWithPage } from './page-work.ts';
import { all, refuse, words } from './page.ts';

const WRITING = v.object({ text: v.string(), isOpen: v.boolean() });

/** The model answer opens only once the learner has written their own, which they may then go on improving. */
export function askForWriting(writing: HTMLElement): void {
  const [box] = all<HTMLTextAreaElement>('textarea', writing);
  const [model] = all<HTMLDetailsElement>('details', writing);
  if (!box || !model) return;
  const work = keepable(
    WRITING,
    () => ({ text: box.value, isOpen: model.open }),
    ({ text, isOpen }) => ([box.value, model.open] = [text, isOpen]),
  );
  box.autocomplete = 'off';
  const save = keepWithPage(`writing ${box.name}`, work, { isAnswer: true });
  box.addEventListener('input', () => {
    box.setCustomValidity('');
    save();
  });
  model.addEventListener('toggle', save);
  all('summary', model)[0]?.addEventListener('click', (event) => {
    if (!model.open && !box.value.trim()) refuse(event, box, words.writeFirst);
  });
}
