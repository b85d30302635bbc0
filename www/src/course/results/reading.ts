// Reading and marking files, a few at a time so that the page stays alive.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { nextTask } from '../../engine/next-task.ts';
import { readHandIn } from '../hand-in/format.ts';
import { paperOf, type Paper } from './paper.ts';
import type { Source } from './sources.ts';

export const FAULTS = [
  'damaged',
  'newer',
  'web-page',
  'not-a-hand-in',
  'too-large',
  'unreadable',
  'bad-zip',
  'large-zip',
  'empty',
] as const;
export type Fault = (typeof FAULTS)[number];

export interface ClassFile {
  id: string;
  name: string;
  content: Paper | Fault;
}

const SLICE_MS = 25;

async function contentOf(source: Source): Promise<Paper | Fault> {
  if (source.fault) return source.fault;
  let text: string;
  try {
    const bytes = await source.bytes();
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
  } catch {
    return 'unreadable';
  }
  const { handIn, fault } = readHandIn(text);
  if (handIn) return paperOf(handIn);
  if (text.trim() === '') return 'empty';
  return fault === 'not-a-hand-in' && /^\s*<!doctype html/i.test(text) ? 'web-page' : fault;
}

export const readFile = async (source: Source): Promise<ClassFile> => ({
  id: Math.random().toString(36).slice(2),
  name: source.name,
  content: await contentOf(source),
});

export type OnProgress = (done: number, all: number) => void;

export async function inSlices<From, To>(
  items: From[],
  work: (item: From) => To | Promise<To>,
  onProgress: OnProgress,
): Promise<To[]> {
  const done: To[] = [];
  let pauseAt = 0;
  for (const item of items) {
    if (performance.now() > pauseAt) {
      onProgress(done.length, items.length);
      await nextTask();
      pauseAt = performance.now() + SLICE_MS;
    }
    done.push(await work(item));
  }
  return done;
}
