import type { LanguageBasics } from '../languages.ts';
import { frame } from './frame.ts';
import { site } from './site.ts';
import { starting } from './starting.ts';

export const language: LanguageBasics = { name: 'English', dir: 'ltr', notations: ['en'], frame, site, starting };
