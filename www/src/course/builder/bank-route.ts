import { nothing } from 'lit';
import type { State } from './state.ts';

export const bankRoute = (state: State): unknown => state && nothing;
