import type { Words } from './en/index.ts';
import type { Language } from './languages.ts';

let catalogues: Record<Language, Words> | undefined;
let loading: Promise<unknown> | undefined;

export const loadCatalogues = (): Promise<unknown> =>
  (loading ??= import('./all.ts').then((all) => (catalogues = all)));

export const hasCatalogues = (): boolean => catalogues !== undefined;

export const catalogue = (language: Language): Words => (catalogues as Record<Language, Words>)[language];
