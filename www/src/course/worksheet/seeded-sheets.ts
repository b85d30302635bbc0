// The sheets that name a seed, from before there were sets. They are on paper, and must still find their keys.
import * as v from 'valibot';
import { keepable } from '../../ui/keeping/keepable.ts';
import { keepWithPage } from '../page-work.ts';
import { all, words } from '../page.ts';
import { readSeed, SEEDS } from '../seed.ts';

const SETTINGS = v.object({
  seed: v.string(),
  lesson: v.string(),
  hasKey: v.boolean(),
  edition: v.optional(v.string()),
  isClosed: v.optional(v.boolean()),
});

/** While `corner` is open, its sheets are the ones that show and print. */
export function driveSeededSheets(corner: HTMLDetailsElement): void {
  const [seedField, keyBox] = all<HTMLInputElement>('input', corner);
  const [lessonMenu, editionMenu] = all<HTMLSelectElement>('select', corner);
  const [[heading], [sheets]] = [all('[data-heading]'), all('[data-seeded-sheets]')];
  if (!seedField || !keyBox || !lessonMenu || !editionMenu || !heading || !sheets) return;

  const update = () => {
    sheets.hidden = !corner.open;
    if (!corner.open) return;
    for (const template of all<HTMLTemplateElement>('template', sheets)) template.replaceWith(template.content);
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
    for (const line of all('.sheet-title', sheets)) line.textContent = title;
    for (const line of all('.name-line', sheets)) line.hidden = keyBox.checked;
    for (const exercise of isSeed ? all('latency-exercise', sheets) : []) {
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
    () => ({
      seed: seedField.value,
      lesson: lessonMenu.value,
      hasKey: keyBox.checked,
      edition: editionMenu.value,
      isClosed: !corner.open,
    }),
    ({ seed, lesson, hasKey, edition = editionMenu.value, isClosed }) => {
      [seedField.value, lessonMenu.value, keyBox.checked, editionMenu.value] = [seed, lesson, hasKey, edition];
      corner.open = !isClosed;
      update();
    },
  );
  // After Back, the browser would fill them in without an event, and so without their sheet.
  for (const control of [seedField, keyBox, lessonMenu, editionMenu]) control.autocomplete = 'off';
  const save = keepWithPage('worksheet', settings);
  for (const type of ['input', 'toggle']) {
    corner.addEventListener(type, update);
    corner.addEventListener(type, save);
  }
  for (const button of all('button', corner)) button.addEventListener('click', () => print());
  corner.hidden = false;
}
