import type { Lesson } from '../lesson.ts';

export const lesson: Lesson = () => ({ figures: {}, blocks: {}, exercises: [{ kind: 'build-a-box', seed: 0 }] });
