/** What the attribute `sections` chooses among: three stretches of the playground, and then its folded panels. */
export const SECTIONS = [
  'file-picker',
  'method-switch',
  'words',
  'detective',
  'compare',
  'report',
  'methods',
  'work',
  'share',
] as const;

export type Section = (typeof SECTIONS)[number];
