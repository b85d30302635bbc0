import type { mistakeNames as english } from '../../en/exercises/mistake-names.ts';

export const mistakeNames: typeof english = { 'gave-mean': 'أعطى المتوسط' };
