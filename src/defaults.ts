export const DEFAULT_DATABASE_URL = 'data/parlor.db';
export const DEFAULT_RATE_LIMIT = 6000;
