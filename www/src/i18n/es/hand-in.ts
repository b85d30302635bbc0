import type { handIn as english } from '../en/hand-in.ts';

export const handIn: typeof english = {};
