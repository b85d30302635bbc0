import { catalogue } from '../../i18n/catalogues.ts';
import type { BuilderWords } from '../../i18n/en/builder.ts';

export const BUILDER_WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/builder.ts`)) as { builder: BuilderWords }).builder,
);
