export { createApp, type AppOptions, type Parlor } from './app';
export type { Notice } from './contract/notices';
export type { Authenticate } from './http/request/account';
export type { Account } from './services/accounts';
export type { components, operations, paths } from './generated/schema';
export { readSpec } from './api/spec';
