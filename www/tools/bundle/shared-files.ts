import type { GetManualChunk, ManualChunkMeta } from 'rollup';

/** The widget that most pages show, and that uses most of what widgets share. */
const MAIN_WIDGET = 'widgets/playground/playground.ts';

function withImports(id: string, { getModuleInfo }: ManualChunkMeta): Set<string> {
  const ids = new Set([id]);
  for (const each of ids) getModuleInfo(each)?.importedIds.forEach((imported) => ids.add(imported));
  return ids;
}

/**
 * Gathers shared code into two files: what the pages' own scripts share, and what the main widget shares with others.
 * Left alone, Rollup makes a file for each set of users, and each costs a slow connection a round trip.
 */
export const sharedFiles =
  (sources: Map<string, string>): GetManualChunk =>
  (id, graph) => {
    if (sources.has(id)) return undefined;
    const users = [...sources.keys()].filter((source) => withImports(source, graph).has(id));
    if (users.length < 2) return undefined;
    if (users.some((user) => graph.getModuleInfo(user)?.isEntry)) return 'page';
    return users.some((user) => sources.get(user) === MAIN_WIDGET) ? 'widget' : undefined;
  };
