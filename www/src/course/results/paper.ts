// A hand-in, marked by the engine.
import { exerciseKinds } from '../../engine/exercise.ts';
import { engineState } from '../../engine/wasm.ts';
import { packed, type Assignment, type HandIn } from '../hand-in/format.ts';
import { markWork, type Standing } from '../hand-in/marking.ts';
import { LONGEST_NAME, nameKey, tidyName } from '../hand-in/names.ts';

export const OUTCOMES = ['first', 'later', 'missed', 'untried'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Paper {
  /** Papers of one activity share the object of its assignment. */
  handIn: HandIn;
  name: string;
  /** Equal for two spellings of a name. */
  key: string;
  time: number;
  /** Each try as text, with its time. A later save has all those of an earlier one, and a fresh start has none. */
  trace: Set<string>;
  standings: Standing[];
  outcomes: Outcome[];
  solved: number;
  wrong: number;
}

function outcomeOf({ tries, isSolved }: Standing): Outcome {
  if (isSolved) return tries[0]?.earned ? 'first' : 'later';
  return tries.length > 0 ? 'missed' : 'untried';
}

export const shownName = (typed: string): string => [...tidyName(typed)].slice(0, LONGEST_NAME).join('');

/** By their whole content: `assignmentId` is short enough for other rules to be given the same one. */
const assignments = new Map<string, Assignment>();
const papers = new WeakMap<Assignment, Map<string, Paper>>();

function shared(assignment: Assignment): Assignment {
  if (papers.has(assignment)) return assignment;
  const content = JSON.stringify({ ...packed(assignment), lang: undefined });
  if (!assignments.has(content)) {
    assignments.set(content, assignment);
    papers.set(assignment, new Map());
  }
  return assignments.get(content)!;
}

function marked(handIn: HandIn, trace: string[]): Paper {
  const standings = markWork(handIn.assignment, handIn);
  return {
    handIn,
    name: shownName(handIn.name),
    key: nameKey(handIn.name),
    time: Date.parse(handIn.savedAt),
    trace: new Set(trace),
    standings,
    outcomes: standings.map(outcomeOf),
    solved: standings.filter(({ isSolved }) => isSolved).length,
    wrong: standings.reduce((sum, { triesUsed }) => sum + triesUsed, 0),
  };
}

/** The same object for the same content. It throws only if the engine has stopped, which is no fault of the file. */
export function paperOf(handIn: HandIn): Paper | 'newer' | 'damaged' {
  const { name, drawnFor, savedAt, tries } = handIn;
  const kinds: string[] = exerciseKinds();
  if (handIn.assignment.exercises.some(({ question }) => !kinds.includes(question.kind))) return 'newer';
  if (!nameKey(name) || Number.isNaN(Date.parse(savedAt))) return 'damaged';
  const assignment = shared(handIn.assignment);
  const trace = tries.map(({ replies, ...rest }) => JSON.stringify([rest, Object.entries(replies).sort()]));
  const content = JSON.stringify([name, drawnFor, savedAt]) + trace.join();
  try {
    const paper = papers.get(assignment)?.get(content) ?? marked({ ...handIn, assignment }, trace);
    papers.get(assignment)?.set(content, paper);
    return paper;
  } catch (error) {
    if (engineState() !== 'ready') throw error;
    return 'damaged';
  }
}
