import type { GetManualChunk, ManualChunkMeta } from 'rollup';

/** The widget that most pages show, and that uses most of what widgets share. */
const MAIN_WIDGET = 'widgets/playground/playground.ts';

function withImports(id: string, { getModuleInfo }: ManualChunkMeta): Set<string> {
  const ids = new Set([id]);
  for (const each of ids) getModuleInfo(each)?.importedIds.forEach((imported) => ids.add(imported));
  return ids;
}

/**
 * Gathers shared code into few files: what the pages' own scripts share, what the main widget shares with others, and
 * a language's words. Left alone, Rollup makes a file for each set of users, and each costs a round trip.
 */
export const sharedFiles =
  (sources: Map<string, string>): GetManualChunk =>
  (id, graph) => {
    const users = [...sources].filter(([user]) => withImports(user, graph).has(id));
    const languages = users.flatMap(([, source]) => /^i18n\/(.+)\/widgets\.ts$/.exec(source)?.[1] ?? []);
    const isShared = !sources.has(id) && users.length > 1;
    if (isShared && (languages.length > 1 || users.some(([user]) => graph.getModuleInfo(user)?.isEntry))) return 'page';
    if (languages.length === 1) return `${languages[0]}-widgets`;
    return isShared && users.some(([, source]) => source === MAIN_WIDGET) ? 'widget' : undefined;
  };
