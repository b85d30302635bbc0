import { charts } from './charts.ts';
import { common } from './common.ts';
import { detective } from './detective.ts';
import { tail, working } from './explain.ts';
import { files } from './files.ts';
import { keeping } from './keeping.ts';
import { playground } from './playground.ts';
import { reading } from './reading.ts';
import { report } from './report.ts';
import { stopped } from './stopped.ts';
import { windows } from './windows.ts';

export const widgets = {
  charts,
  common,
  detective,
  files,
  keeping,
  playground,
  reading,
  report,
  stopped,
  tail,
  windows,
  working,
};

/** English sets the keys, so one that another language lacks fails the type check. */
export type Words = typeof widgets;
