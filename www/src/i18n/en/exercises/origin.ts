import { originLine } from '../../exercise-own-data.ts';

export const origin = originLine({
  sample: 'This is a sample of your instructor’s data.',
  varied: 'These values are adapted from your instructor’s data, so that you have numbers of your own.',
  rounded: 'The times have been rounded: work with them as they are shown.',
});
