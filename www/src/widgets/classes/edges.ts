// The two class edges that the reader moves, each as a grip and as a field.
import { html, nothing, type ReactiveElement } from 'lit';
import type { ClassesWords } from '../../i18n/en/classes.ts';
import type { Locale } from '../../i18n/locale.ts';
import { together, type Keepable } from '../../ui/keeping/keepable.ts';
import { axisOver, type Handle } from '../../ui/number-line/index.ts';
import { TypedNumber } from '../../ui/typed-number.ts';

export const AXIS = axisOver(0, 1000);
const STEP_MS = 10;

interface Edge {
  letter: string;
  first: number;
  typed: TypedNumber;
}

const isOffAxis = ({ typed }: Edge) => (typed.value ?? 0) > AXIS.to;

/** An edge that is blank, unreadable or off the axis is left out. */
const placeOf = (edge: Edge) => (isOffAxis(edge) ? undefined : edge.typed.value);

export class Edges {
  readonly work: Keepable;
  readonly #edges: Edge[];

  constructor(
    private readonly host: ReactiveElement,
    [a, b]: readonly [number, number],
  ) {
    this.#edges = Object.entries({ A: a, B: b }).map(([letter, first]) => ({
      letter,
      first,
      typed: new TypedNumber(host, `edge-${letter}`, 'duration'),
    }));
    this.work = together(Object.fromEntries(this.#edges.map(({ letter, typed }) => [letter, typed])));
    this.putBack();
  }

  get places(): number[] {
    return this.#edges.flatMap((edge) => placeOf(edge) ?? []);
  }

  putBack(): void {
    for (const { typed, first } of this.#edges) typed.set(first);
  }

  /** A pointer is drawn to the target, which is a few px wide on a phone. */
  handles(target: number | undefined, words: ClassesWords, i18n: Locale): Handle[] {
    return this.#edges.map((edge) => {
      const place = placeOf(edge);
      return {
        id: edge.letter,
        name: words.edge(i18n.ltr(edge.letter)),
        label: edge.letter,
        value: place ?? edge.first,
        isWaiting: place === undefined,
        text: i18n.ms(place),
        step: STEP_MS,
        stops: target === undefined ? [] : [target],
        onMove: (value) => {
          edge.typed.set(value);
          this.host.requestUpdate();
        },
      };
    });
  }

  fields(words: ClassesWords, i18n: Locale): unknown {
    const offAxis = html`<p class="small warning" role="alert">${words.offAxis(i18n.ms(AXIS.to))}</p>`;
    return this.#edges.map((edge) => [
      edge.typed.field(words.edge(i18n.ltr(edge.letter)), i18n),
      isOffAxis(edge) ? offAxis : nothing,
    ]);
  }
}
