// dist/engine.mjs: the engine, and what only Node can use and a page need not download.
export * from './index.ts';
export type { OfferedChart, OfferedPreset } from '../../generated/constants.ts';
export { remoteWrite, type RemoteWriteOptions, type RemoteWriteResult } from './live/remote-write.ts';
