import type { Question } from '../../engine/private.ts';
import type { Language } from '../../i18n/languages.ts';
import type { Chart } from './widgets.ts';

/** Names that the widgets and lessons already have. The build writes them into the builder's page. */
export interface Names {
  methods: Record<string, string>;
  modes: Record<string, string>;
  presets: Record<string, string>;
  lessons: { title: string; exercises: Question[] }[];
  chartDescriptions: Record<Chart, string>;
  /** The titles of the charts and of each kind of exercise, in any language that an activity may have. */
  charts: Record<Language, Record<Chart, string>>;
  kinds: Record<Language, Record<string, string>>;
}
