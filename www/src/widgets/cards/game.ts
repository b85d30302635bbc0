// How far the learner has come with a deck, and what they have answered.
import type { ReactiveElement } from 'lit';
import * as v from 'valibot';
import { handOf, missOf, solutionOf, type CardMiss, type CardStep, type Deck, type Hand } from '../../engine/cards.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import { TypedNumber } from '../../ui/typed-number.ts';

export const DECKS = ['even', 'odd', 'tricky'] as const satisfies Deck[];
export const STEPS = ['sort', 'halve', 'quarter', 'quartiles', 'fence', 'whiskers', 'outliers', 'rules'] as const;
/** The answers that are durations, in the engine's order. */
const FIELDS = {
  quartiles: ['q1', 'median', 'q3'],
  fence: ['range', 'fence'],
  whiskers: ['lowWhisker', 'highWhisker'],
} as const;

export type Step = (typeof STEPS)[number];
export type FieldName = (typeof FIELDS)[keyof typeof FIELDS][number];

export const fieldsOf = (step: Step): readonly FieldName[] =>
  (FIELDS as Partial<Record<Step, readonly FieldName[]>>)[step] ?? [];

const STATE = v.object({
  deck: v.picklist(DECKS),
  step: v.picklist(STEPS),
  /** The step's answers, unless they are fields. Null until the first move. */
  moves: v.nullable(v.array(v.number())),
  isChecked: v.boolean(),
});
type State = v.InferOutput<typeof STATE>;

const ascending = (values: readonly number[]) => [...values].sort((a, b) => a - b).join();

export class Game {
  readonly fields: Record<FieldName, TypedNumber>;
  readonly work: Keepable;
  #state: State = { deck: 'even', step: 'sort', moves: null, isChecked: false };
  readonly #hands: Partial<Record<Deck, Hand>> = {};

  constructor(private readonly host: ReactiveElement) {
    const fields = Object.values(FIELDS).flatMap((names) =>
      names.map((name) => [name, new TypedNumber(host, name, 'duration')]),
    );
    this.fields = Object.fromEntries(fields) as typeof this.fields;
    const state = keepable(
      STATE,
      () => this.#state,
      (saved) => (this.#state = saved),
    );
    this.work = together({ state, fields: together(this.fields) });
  }

  get deck(): Deck {
    return this.#state.deck;
  }

  get step(): Step {
    return this.#state.step;
  }

  get hand(): Hand {
    return (this.#hands[this.deck] ??= handOf(this.deck));
  }

  /** The order of the cards, the positions of the cuts, or those of the chosen outliers. */
  get moves(): readonly number[] {
    const { moves } = this.#state;
    const { dealt, sorted } = this.hand;
    // What was stored may not be these cards.
    if (this.step === 'sort') return moves && ascending(moves) === ascending(sorted) ? moves : dealt;
    return moves ?? { halve: [1], quarter: [1, dealt.length] }[this.step as string] ?? [];
  }

  /** Undefined until the answers are checked, and null if they are right. */
  get miss(): CardMiss | null | undefined {
    const { deck, step, isChecked } = this.#state;
    if (!isChecked || step === 'rules') return undefined;
    const typed = fieldsOf(step).map((name) => this.fields[name].value);
    return missOf(deck, step, typed.length ? typed : this.moves);
  }

  get isSolved(): boolean {
    return this.miss === null;
  }

  hasDone(step: CardStep): boolean {
    return step === this.step ? this.isSolved : STEPS.indexOf(step) < STEPS.indexOf(this.step);
  }

  #change(changes: Partial<State>): void {
    this.#state = { ...this.#state, isChecked: false, ...changes };
    this.host.requestUpdate();
  }

  /** Any change to an answer takes its verdict away. */
  uncheck(): void {
    this.#change({});
  }

  move(moves: number[]): void {
    this.#change({ moves });
  }

  place(name: FieldName, ms: number): void {
    this.fields[name].set(ms);
    this.uncheck();
  }

  check(): void {
    this.#change({ isChecked: true });
  }

  solve(): void {
    if (this.step === 'rules') return;
    const [names, solution] = [fieldsOf(this.step), solutionOf(this.deck, this.step)];
    names.forEach((name, answer) => this.fields[name].set(solution[answer]));
    this.#change({ moves: names.length ? null : solution, isChecked: true });
  }

  advance(): void {
    this.#change({ step: STEPS[STEPS.indexOf(this.step) + 1] ?? this.step, moves: null });
  }

  deal(deck: Deck): void {
    Object.values(this.fields).forEach((field) => field.set(undefined));
    this.#change({ deck, step: 'sort', moves: null });
  }
}
