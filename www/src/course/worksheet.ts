import * as v from 'valibot';
import { keepable } from '../ui/keeping/keepable.ts';
import { keepWithPage } from './page-work.ts';
import { all, words } from './page.ts';
import { readSeed, SEEDS } from './seed.ts';

const SETTINGS = v.object({
  seed: v.string(),
  lesson: v.string(),
  hasKey: v.boolean(),
  edition: v.optional(v.string()),
});

export function driveWorksheet(controls: HTMLElement): void {
  const [seedField, keyBox] = all<HTMLInputElement>('input', controls);
  const [lessonMenu, editionMenu] = all<HTMLSelectElement>('select', controls);
  const [heading] = all('[data-heading]');
  if (!seedField || !keyBox || !lessonMenu || !editionMenu || !heading) return;

  const update = () => {
    const seed = readSeed(seedField.value);
    const isSeed = seed !== undefined;
    seedField.ariaInvalid = String(!isSeed);
    const edition = editionMenu.value;
    for (const option of lessonMenu.options)
      option.disabled =
        option.value !== '' && all(`[data-sheet="${option.value}"] [data-kind-${edition}]`).length === 0;
    if (lessonMenu.selectedOptions[0]?.disabled) lessonMenu.value = '';
    const title = `${keyBox.checked ? words.paper.answerKey : words.paper.worksheet} · ${words.paper.seed} ${seed} · ${words.paper.edition} ${edition}`;
    heading.textContent = isSeed ? title : words.badSeed;
    for (const line of all('.sheet-title')) line.textContent = title;
    for (const line of all('.name-line')) line.hidden = keyBox.checked;
    for (const exercise of isSeed ? all('latency-exercise') : []) {
      const kind = exercise.getAttribute(`data-kind-${edition}`);
      exercise.parentElement!.hidden = !kind;
      if (kind) exercise.setAttribute('kind', kind);
      // A kind may stand in a lesson more than once, under seeds that differ.
      exercise.setAttribute('seed', String(((seed ?? 0) + Number(exercise.dataset.offset)) % SEEDS));
      exercise.setAttribute('sheet', keyBox.checked ? 'key' : 'questions');
    }
    for (const section of all('[data-sheet]')) {
      const isChosen = ['', section.dataset.sheet].includes(lessonMenu.value);
      section.hidden = !isSeed || !isChosen || all('li:not([hidden])', section).length === 0;
    }
  };
  const settings = keepable(
    SETTINGS,
    () => ({ seed: seedField.value, lesson: lessonMenu.value, hasKey: keyBox.checked, edition: editionMenu.value }),
    ({ seed, lesson, hasKey, edition = editionMenu.value }) => {
      [seedField.value, lessonMenu.value, keyBox.checked, editionMenu.value] = [seed, lesson, hasKey, edition];
      update();
    },
  );
  // After Back, the browser would fill them in without an event, and so without their sheet.
  for (const control of [seedField, keyBox, lessonMenu, editionMenu]) control.autocomplete = 'off';
  controls.addEventListener('input', update);
  controls.addEventListener('input', keepWithPage('worksheet', settings));
  for (const button of all('button', controls)) button.addEventListener('click', () => print());
  update();
}
