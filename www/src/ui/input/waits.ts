import { nothing } from 'lit';
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { INPUT_WORDS } from '../../i18n/catalogues.ts';
import type { Locale } from '../../i18n/locale.ts';
import { awaited } from '../pending.ts';
import type { InputController } from './controller.ts';

/** Says that an input is waiting for the engine, or that the engine has not come. */
export const engineWait = ({ isWaiting, host }: InputController, { language }: Locale): unknown =>
  isWaiting ? awaited(host, { parts: [WHOLE_ENGINE], language }, () => nothing) : nothing;

/** `content`, or in its place the wait for the words that it needs. */
export const withInputWords = ({ host }: InputController, { language }: Locale, content: () => unknown): unknown =>
  awaited(host, { parts: [INPUT_WORDS[language]], language }, content);
