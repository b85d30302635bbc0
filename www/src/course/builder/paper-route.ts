import { nothing } from 'lit';
import type { State } from './state.ts';

export const paperRoute = (state: State): unknown => state && nothing;
