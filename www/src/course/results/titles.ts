// What exercises and activities are called, so that two that are alike can be told apart.
import { SEED_METHODS } from '../../../generated/constants.ts';
import { attempt } from '../../engine/errors.ts';
import { variantOf } from '../../engine/exercise.ts';
import type { Method, Question } from '../../engine/private.ts';
import { methodOfSeed } from '../../engine/seed.ts';
import { isolated } from '../../i18n/text.ts';
import { differs } from '../../ui/differs.ts';
import type { Assignment } from '../hand-in/format.ts';
import { BY_METHOD } from '../task.ts';
import { counted, i18n, names, words } from './page.ts';
import type { Activity, Roll } from './roll.ts';

/** As the engine reads them, defaults included. */
function ownSettings(question: Question): (string | false)[] {
  const { p, target } = Object.fromEntries(attempt(() => variantOf(question)).value?.given ?? []);
  return [
    typeof p === 'number' && i18n.percentile(p),
    typeof target === 'number' && `${i18n.number(target)}\u00a0${i18n.words.common.ms}`,
  ];
}

export function exerciseTitle(question: Question): string {
  const { kind, seed, values, method } = question;
  const usual = BY_METHOD.includes(kind) && !values ? SEED_METHODS[methodOfSeed(seed)] : undefined;
  const methodName = i18n.words.common.methods[(method ?? usual) as Method];
  const details = values ? [...ownSettings(question), methodName, words.exercises.ownData] : [methodName];
  const said = details.filter(Boolean).join(words.comma);
  return `${names.kinds[kind]}${said && ` (${said})`}`;
}

/** A sentence for each. */
export function settingsOf({ exercises, rules, hasOwnVariants }: Assignment): string[] {
  const { summary } = words;
  return [
    summary.exercises(counted(exercises.length)),
    rules.tries === 'unlimited' ? summary.anyTries : summary.tries(counted(Number(rules.tries))),
    summary.hint(rules.hint),
    summary.solution(rules.solution),
    summary[hasOwnVariants ? 'ownNumbers' : 'sameNumbers'],
  ];
}

/** What `one` has where it first differs from `other`. */
function questionDifference(one: Question, other: Question): string {
  const [title, { differences }] = [exerciseTitle(one), words.summary];
  if (title !== exerciseTitle(other)) return title;
  const [values = [], others = []] = [one, other].map((each) => each.values?.split(','));
  if (values.length !== others.length) return differences.values(counted(values.length));
  const place = values.findIndex((value, at) => value !== others[at]);
  if (place >= 0) return differences.value(counted(place + 1), isolated(values[place]!));
  return one.seed !== other.seed ? differences.variant(counted(one.seed)) : isolated(one.method ?? title);
}

function differencesFrom(other: Assignment, one: Assignment): string[] {
  const settings = settingsOf(one).filter((each) => !settingsOf(other).includes(each));
  if (one.exercises.length !== other.exercises.length) return settings;
  const place = one.exercises.findIndex(({ question }, at) => differs(question, other.exercises[at]!.question));
  if (place < 0) return settings;
  const difference = questionDifference(one.exercises[place]!.question, other.exercises[place]!.question);
  return [...settings, words.summary.differences.exercise(counted(place + 1), difference)];
}

/** From the activities that have its title, as after the instructor changed an exercise or a rule. */
export function differencesOf({ assignment }: Activity, { activities }: Roll): string[] {
  const namesakes = activities.map((each) => each.assignment).filter(({ title }) => title === assignment.title);
  return [...new Set(namesakes.flatMap((other) => differencesFrom(other, assignment)))];
}

/** Each file of another activity asks for it. A new roll has new activities. */
const activityNames = new WeakMap<Activity, string>();

export function activityName(activity: Activity, roll: Roll): string {
  const name =
    activityNames.get(activity) ??
    [isolated(activity.assignment.title), differencesOf(activity, roll).join(' ')].filter(Boolean).join(' · ');
  activityNames.set(activity, name);
  return name;
}
