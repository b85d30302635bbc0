// Pieces of HTML that the build and the builder page both write.
import { COURSE_WORDS } from './words.ts';
import type { Language } from '../i18n/languages.ts';

export type Attributes = Record<string, string | number>;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For text and for attributes in double quotes, in XML too. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);

export function element(tag: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeHtml(String(value))}"`);
  return `<${tag}${written.join('')}></${tag}>`;
}

export const STORAGE_NOTICE = '<p class="notice" role="status" data-storage hidden></p>';

export const meter = (lesson: string, slots: string[]): string =>
  `<span class="meter" data-lesson="${lesson}" data-slots="${slots.join(' ')}"></span>`;

/** On paper only. */
export function nameLine(language: Language): string {
  const { name, date } = COURSE_WORDS[language].value;
  return `<p class="name-line"><span>${name}</span><span>${date}</span></p>`;
}

export const undoReset = (language: Language): string =>
  `<button type="button" name="undo" hidden>${COURSE_WORDS[language].value.undoReset}</button>`;

/** An item of `<ol class="exercises">`. */
export const exerciseItem = (slot: string, content: string, language: Language, { isHidden = false } = {}): string =>
  `<li data-slot="${slot}"${isHidden ? ' hidden' : ''}><span class="solved" hidden>✓ ${COURSE_WORDS[language].value.solved}</span>${content}</li>`;
