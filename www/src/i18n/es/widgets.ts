import type { Words } from '../en/widgets.ts';
import { charts } from './charts.ts';
import { common } from './common.ts';
import { detective } from './detective.ts';
import { tail, working } from './explain.ts';
import { files } from './files.ts';
import { keeping } from './keeping.ts';
import { live } from './live.ts';
import { load } from './load.ts';
import { playground } from './playground.ts';
import { reader } from './reader.ts';
import { reading } from './reading.ts';
import { report } from './report.ts';
import { stopped } from './stopped.ts';
import { waterfall } from './waterfall.ts';
import { windows } from './windows.ts';

export const widgets: Words = {
  charts,
  common,
  detective,
  files,
  keeping,
  live,
  load,
  playground,
  reader,
  reading,
  report,
  stopped,
  tail,
  waterfall,
  windows,
  working,
};
