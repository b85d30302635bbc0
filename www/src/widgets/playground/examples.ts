import type { TemplateResult } from 'lit';
import * as v from 'valibot';
import type { Preset } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { isolated, ltr, undirected } from '../../i18n/text.ts';
import { menu } from '../../ui/controls.ts';
import { PRESETS } from '../../ui/data-choices.ts';
import { differs } from '../../ui/differs.ts';
import type { InputController } from '../../ui/input/controller.ts';
import { ENTRY, isGiven, isWork, textIn, type Entry } from '../../ui/input/entry.ts';
import { keepable } from '../../ui/keeping/keepable.ts';

const MOST_WAITING = 5;
const NAME_LENGTH = 14;

/** An example, the data on screen, or the place of some that waits. */
type Choice = Preset | 'shown' | number;

function nameOf(entry: Entry): string {
  const text = entry.opened?.files[0]?.name ?? textIn(entry).trim().slice(0, 100).replace(/\s+/g, ' ');
  const name = text.length > NAME_LENGTH ? `${text.slice(0, NAME_LENGTH)}\u2026` : text;
  return entry.opened ? isolated(name) : ltr(undirected(name));
}

/** The menu of examples. The reader's own data stays in it while they look at other data. */
export class Examples {
  /** The latest first. */
  #waiting: Entry[] = [];

  readonly work = keepable(
    v.array(ENTRY),
    () => this.#waiting,
    (waiting) => (this.#waiting = waiting),
  );

  constructor(private readonly input: InputController) {}

  /** Undo may have put some of it on screen. */
  get #others(): Entry[] {
    const { entry } = this.input;
    return this.#waiting.filter((each) => differs(each, entry));
  }

  readonly #choose = (choice: Choice): void => {
    if (choice === 'shown') return;
    const { input } = this;
    const [others, { entry }] = [this.#others, input];
    // An example with a moved dot is not the reader's data, where they have some.
    const isOwn = isWork(entry) && !(others.length > 0 && input.preset && !entry.opened);
    input.step();
    this.#waiting = [...(isOwn ? [entry] : []), ...others.filter((_, at) => at !== choice)].slice(0, MOST_WAITING);
    if (typeof choice === 'string') input.showPreset(choice);
    else if (others[choice]) input.enter(others[choice]);
  };

  menu({ words: { playground, keeping } }: Locale): TemplateResult {
    const [others, { preset }] = [this.#others, this.input];
    const value = preset && !preset.edited ? preset.id : 'shown';
    const edited = others.length > 0 && preset?.edited && keeping.edited(playground.presets[preset.id]);
    const isOwnShown = value === 'shown' && !edited;
    const whose = (entry: Entry) => (isGiven(entry) ? playground.givenData : playground.ownData);
    const label = (entry: Entry, at: number) => (at > 0 || isOwnShown ? keeping.earlier(nameOf(entry)) : whose(entry));
    return menu<Choice>({
      name: 'preset',
      label: playground.examples,
      labelHidden: true,
      options: [
        ...(value === 'shown' ? [['shown', edited || whose(this.input.entry)] as const] : []),
        ...others.map((entry, at) => [at, label(entry, at)] as const),
        ...PRESETS.map((id) => [id, playground.presets[id]] as const),
      ],
      value,
      onChange: this.#choose,
    });
  }
}
