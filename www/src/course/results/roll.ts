// Which files count, and why each of the others does not. Nothing here depends on the order of the files.
import { assignmentId, type Assignment } from '../hand-in/format.ts';
import { nameKey } from '../hand-in/names.ts';
import type { Paper } from './paper.ts';
import type { ClassFile, Fault } from './reading.ts';

export interface Entry extends ClassFile {
  content: Paper;
}

/** About a file that was read. `other` is the file that it was weighed against. */
export type Doubt =
  | { reason: 'not-own' | 'other-activity' | 'renamed'; file: Entry; other?: undefined }
  | { reason: 'copy' | 'earlier' | 'same-name' | 'borrowed' | 'admitted'; file: Entry; other: Entry };

export type Remark = Doubt | { reason: Fault; file: ClassFile; other?: undefined };

export interface Activity {
  id: string;
  assignment: Assignment;
  entries: Entry[];
}

export interface Roll {
  /** The one with most learners first. */
  activities: Activity[];
  shown?: Activity;
  learners: Entry[];
  remarks: Remark[];
}

/** These are about files that count all the same. */
export const isCounted = ({ reason }: Pick<Remark, 'reason'>): boolean => reason === 'renamed' || reason === 'admitted';

/** Work that is left out, though it may be a learner's only file. */
export const awaitsDecision = (remark: Remark): remark is Doubt =>
  remark.reason === 'same-name' || remark.reason === 'borrowed';

const byText = (one: string, other: string) => Number(one > other) - Number(one < other);

/** The shorter name first, since a second download is called "name (1)". */
const byFileName = (one: ClassFile, other: ClassFile) =>
  one.name.length - other.name.length || byText(one.name, other.name);

const latestFirst = (one: Entry, other: Entry) =>
  other.content.time - one.content.time ||
  byText([...one.content.trace].join(), [...other.content.trace].join()) ||
  byFileName(one, other) ||
  byText(one.content.name, other.content.name);

function grouped<Item, Key>(items: Item[], keyOf: (item: Item) => Key): [Item, ...Item[]][] {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

function activitiesOf(entries: Entry[]): Activity[] {
  const size = (activity: Activity) => new Set(activity.entries.map(({ content }) => content.key)).size;
  return grouped(entries, ({ content }) => content.handIn.assignment)
    .map((group) => {
      const { assignment } = group[0].content.handIn;
      return { id: assignmentId(assignment), assignment, entries: group };
    })
    .sort((one, other) => size(other) - size(one) || byText(one.id, other.id));
}

/** Of one name's files, the latest first, those that no other goes on from. A clock may be wrong, but tries only grow. */
function withoutEarlierSaves(entries: Entry[], remarks: Remark[]): Entry[] {
  const fullestFirst = [...entries].sort((one, other) => other.content.trace.size - one.content.trace.size);
  const lasts: Entry[] = [];
  for (const file of fullestFirst) {
    const other = lasts.find(({ content }) => [...file.content.trace].every((each) => content.trace.has(each)));
    if (other) remarks.push({ reason: 'earlier', file, other });
    else lasts.push(file);
  }
  return lasts.sort(latestFirst);
}

function learnersAmong(entries: Entry[], admitted: Set<string>, remarks: Remark[]): Entry[] {
  const own = grouped(entries, ({ content }) => content).flatMap(([first, ...copies]) => {
    for (const file of copies) remarks.push({ reason: 'copy', file, other: first });
    if (first.content.standings.every(({ tries }) => tries.every(({ isOwn }) => isOwn))) return [first];
    remarks.push({ reason: 'not-own', file: first });
    return [];
  });
  const namesakes = grouped(own, ({ content }) => content.key).map((files) => withoutEarlierSaves(files, remarks));
  const drawnKey = ({ content: { handIn, key } }: Entry) => (handIn.drawnFor ? nameKey(handIn.drawnFor) : key);
  const isRenamed = (file: Entry) => drawnKey(file) !== file.content.key;
  const ownerOfNumbers = (file: Entry) =>
    isRenamed(file)
      ? namesakes.flat().find((each) => each.content.key === drawnKey(file) && !isRenamed(each))
      : undefined;

  return namesakes.flatMap((files) => {
    const latest = files.find((file) => !ownerOfNumbers(file));
    return files.filter((file) => {
      const owner = ownerOfNumbers(file);
      const other = owner ?? (file === latest ? undefined : latest);
      if (other) {
        const reason = admitted.has(file.id) ? 'admitted' : owner ? 'borrowed' : 'same-name';
        remarks.push({ reason, file, other });
      } else if (isRenamed(file)) remarks.push({ reason: 'renamed', file });
      return !other || admitted.has(file.id);
    });
  });
}

/** `chosen` is an activity's id. `admitted` holds the ids of files that the instructor counts in spite of a doubt. */
export function rollOf(files: ClassFile[], chosen: string, admitted: Set<string>): Roll {
  const remarks: Remark[] = [];
  const entries: Entry[] = [];
  for (const file of files) {
    const { content } = file;
    if (typeof content === 'string') remarks.push({ reason: content, file });
    else entries.push({ ...file, content });
  }
  const activities = activitiesOf(entries.sort(latestFirst));
  const shown = activities.find(({ id }) => id === chosen) ?? activities[0];
  for (const activity of activities)
    if (activity !== shown) for (const file of activity.entries) remarks.push({ reason: 'other-activity', file });
  const learners = learnersAmong(shown?.entries ?? [], admitted, remarks);
  remarks.sort((one, other) => byText(one.file.name, other.file.name));
  return { activities, shown, learners, remarks };
}
