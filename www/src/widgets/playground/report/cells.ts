// What the report's tables are made of.
import type { Locale } from '../../../i18n/locale.ts';

/** Text, or a number with the way it is shown. */
export type Cell = string | { value: number | null; text: string };

/** The first row and the first column are headings. */
export type Table = Cell[][];

export const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

export const figure = (value: number | null, i18n: Locale, mark = ''): Cell => ({
  value,
  text: i18n.figure(value) + mark,
});

export const count = (value: number | null, i18n: Locale): Cell => ({
  value,
  text: value === null ? '–' : i18n.number(value),
});
