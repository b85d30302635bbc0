import type { ownExercises as english } from '../en/own-data.ts';

export const ownExercises: typeof english = {};
