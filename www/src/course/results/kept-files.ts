// The files' content, kept with the tab. It holds answers and no marks, so they are marked again when they come back.
import * as v from 'valibot';
import { recordOf } from '../../ui/keeping/tab-work.ts';
import { packed, PACKED_ASSIGNMENT, unpacked, WORK } from '../hand-in/format.ts';
import { MOST_KEPT_CHARACTERS } from './limits.ts';
import { paperOf, type Paper } from './paper.ts';
import { FAULTS, inSlices, type ClassFile, type OnProgress } from './reading.ts';

/** A number is a place in the list before, so that nothing is written twice. */
const SHAPE = v.object({
  assignments: v.array(PACKED_ASSIGNMENT),
  handIns: v.array(v.object({ ...WORK.entries, savedAt: v.string(), assignment: v.number() })),
  files: v.array(v.object({ id: v.string(), name: v.string(), content: v.union([v.number(), v.picklist(FAULTS)]) })),
});

const record = recordOf('class-results files');

function keptForm(files: ClassFile[]): v.InferOutput<typeof SHAPE> {
  const papers: Paper[] = [...new Set(files.flatMap(({ content }) => (typeof content === 'string' ? [] : content)))];
  const assignments = [...new Set(papers.map(({ handIn }) => handIn.assignment))];
  return {
    assignments: assignments.map(packed),
    handIns: papers.map(({ handIn }) => ({ ...handIn, assignment: assignments.indexOf(handIn.assignment) })),
    files: files.map(({ content, ...file }) => ({
      ...file,
      content: typeof content === 'string' ? content : papers.indexOf(content),
    })),
  };
}

/** False if they do not fit, or storage is blocked. */
export function keepFiles(files: ClassFile[]): boolean {
  const work = keptForm(files);
  if (JSON.stringify(work).length > MOST_KEPT_CHARACTERS) return false;
  record.write({ work });
  return record.trouble !== 'not-kept';
}

/** None unless another page of the tab has written them since this one did. */
export async function keptFiles(onProgress: OnProgress): Promise<ClassFile[]> {
  const kept = record.news()?.work;
  if (!v.is(SHAPE, kept)) return [];
  const assignments = kept.assignments.map(unpacked);
  const mark = (handIn: (typeof kept.handIns)[number]) => {
    const assignment = assignments[handIn.assignment];
    return assignment && paperOf({ ...handIn, assignment });
  };
  const papers = await inSlices(kept.handIns, mark, onProgress);
  return kept.files.flatMap(({ content: place, ...file }) => {
    const content = typeof place === 'string' ? place : papers[place];
    return content ? { ...file, content } : [];
  });
}
