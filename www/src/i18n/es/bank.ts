import type { bank as english } from '../en/bank.ts';

export const bank: typeof english = {};
