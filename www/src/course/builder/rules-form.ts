import { nothing } from 'lit';
import type { State } from './state.ts';

export const rulesForm = (state: State): unknown => state && nothing;
