import type { Words } from '../en/widgets.ts';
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

export const widgets: Words = {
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
