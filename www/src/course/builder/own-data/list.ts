// The list of an exercise on own data: pasted, or taken from a file, with the other ways to read either.
import { html, nothing } from 'lit';
import { Locale } from '../../../i18n/locale.ts';
import { isolated } from '../../../i18n/text.ts';
import { readingNotices } from '../../../ui/input/choices.ts';
import { columnPreview } from '../../../ui/input/columns.ts';
import type { InputController } from '../../../ui/input/controller.ts';
import type { Choices } from '../../../ui/input/entry.ts';
import { dropZone } from '../../../ui/input/files.ts';
import { remedies } from '../../../ui/input/refusal.ts';
import { button, notice, problem, quoted, refusalText } from '../../../ui/notice.ts';
import { all } from '../../page.ts';
import type { Item } from '../activity.ts';
import { textField } from '../controls.ts';
import { notationRemark, retyped } from '../notation.ts';
import { locale, words } from '../page.ts';
import type { State } from '../state.ts';
import { lines } from '../text.ts';
import { asTyped, poolRemark } from '../typed.ts';
import { provenanceOf, setProvenance } from './item.ts';
import { open, openingOf, stopOpening, type Opening } from './opening.ts';

/** Each step of Undo keeps the field's text, so a longer paste is taken as a file is. */
const LONGEST_TEXT = 50_000;

const i18n = Locale.of(locale);
const { files } = i18n.words;

const asFile = (text: string) => new File([text], '');

const nameOf = ({ name }: File) => (name ? quoted(name, i18n) : files.pastedText);

/** A button that was pressed is about to go. */
const keepFocus = () => all('.own-data [name=pick-data]')[0]?.focus({ preventScroll: true });

/** What was assumed or refused, and the other readings on offer. */
function doubts(item: Item, opening: Opening, state: State): unknown {
  const { source, error } = opening.outcome ?? {};
  const choose = (choices: Choices) => {
    open(item, { ...opening, choices: { ...opening.choices, ...choices } }, state);
    keepFocus();
  };
  // All that the shared parts ask of a widget's input.
  const file = opening.file.name ? opening.file : undefined;
  const input = { origin: { kind: 'typed' }, choices: opening.choices, file, error, choose } as InputController;
  if (source) return readingNotices(input, source, i18n);
  const actions = error ? remedies(error, choose, () => choose({}), i18n) : [];
  return [actions.length ? html`<div class="row">${actions.map(button)}</div>` : nothing, columnPreview(input, i18n)];
}

function fileNews(item: Item, { file, outcome, leftOut }: Opening, state: State): unknown {
  const stop = (label: string) => ({
    label,
    run: () => {
      stopOpening(item);
      state.refresh();
      keepFocus();
    },
  });
  if (!outcome) return notice(files.reading(nameOf(file)), stop(files.cancel));
  const refusal = outcome.error && `${files.refused(nameOf(file))} ${refusalText(outcome.error, i18n)}`;
  return [
    refusal ? problem(refusal, stop(i18n.words.keeping.dismiss)) : nothing,
    leftOut.length ? notice(i18n.inputWords.several.takesOne(i18n.and(leftOut.map(nameOf)))) : nothing,
  ];
}

/** For a list that no text stands behind. */
function keptRemark(item: Item): string {
  const { values = '' } = item.attributes;
  const { file, total } = provenanceOf(item) ?? {};
  if (!values || item.typed?.values) return '';
  const size = values.split(',').length;
  return lines(
    file ? words.ownExercises.fromFile(isolated(file)) : '',
    poolRemark({ values, size, total: Number(total) || size }),
  );
}

export function ownList(item: Item, state: State): unknown {
  const typed = item.typed?.values;
  const { remark = keptRemark(item), problem: fault, outcome } = state.readings.of(item, 'values');
  const take = ([file, ...leftOut]: readonly File[]) =>
    file && open(item, { file, leftOut, locale, choices: {} }, state);
  const onInput = (text: string, replaces: boolean) => {
    if (text.length > LONGEST_TEXT) return take([asFile(text)]);
    stopOpening(item);
    state.changeItem(
      item,
      (now) => {
        (now.typed ??= {}).values = retyped(now.typed.values, text, replaces);
        setProvenance(now);
      },
      replaces,
    );
  };
  const pick = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    take([...(picker.files ?? [])]);
    // Or the same file could not be chosen twice.
    picker.value = '';
  };
  const aside = notationRemark(typed) ?? '';
  const field = textField({
    name: 'values',
    label: words.settings.values,
    text: typed?.text ?? asTyped(item.attributes.values ?? ''),
    rows: 4,
    placeholder: i18n.dir === 'rtl' ? isolated(files.placeholder) : files.placeholder,
    remark: lines(remark, aside),
    problem: fault && lines(fault, aside),
    onInput,
    isCode: true,
  });
  const opened = openingOf(item);
  const shown =
    opened ?? (typed && { file: asFile(typed.text), locale: typed.locale, choices: {}, leftOut: [], outcome });
  const content = html`${field}
    <div class="row">
      <button type="button" name="pick-data" @click=${() => all('[name=data-file]')[0]?.click()}>${words.ownExercises.chooseFile}</button>
      <input type="file" name="data-file" hidden @change=${pick} />
      <span class="remark">${words.ownExercises.formats}</span>
    </div>
    <div role="status">${opened ? fileNews(item, opened, state) : nothing}</div>
    ${shown ? doubts(item, shown, state) : nothing}`;
  return html`<div class="own-data">${dropZone({ isLocked: false, open: take }, i18n, content)}</div>`;
}
