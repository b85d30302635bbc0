import { titleOf, type Activity } from './activity.ts';

/** Without an ending. */
export function fileName(activity: Pick<Activity, 'title'>): string {
  const parts = titleOf(activity).match(/[\p{Letter}\p{Mark}\p{Number}]+/gu) ?? ['latency-lab'];
  return [...parts.join('-').toLowerCase()].slice(0, 60).join('');
}
