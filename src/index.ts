export { createApp, type AppOptions, type Parlor } from './app';
export type { Notice } from './contract/notices';
export type { components, operations, paths } from './generated/schema';
export { readSpec } from './api/spec';
