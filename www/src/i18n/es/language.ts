import type { LanguageBasics } from '../languages.ts';
import { frame } from './frame.ts';
import { site } from './site.ts';
import { starting } from './starting.ts';

export const language: LanguageBasics = {
  name: 'Español',
  dir: 'ltr',
  notations: ['es', 'es-419'],
  frame,
  site,
  starting,
};
