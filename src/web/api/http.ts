import createClient from 'openapi-fetch';
import type { paths } from '../../generated/schema';
import { fetchPatiently } from './transport';
import type { Fault, ProblemDocument } from './types';

/** The API is wherever the page is, so both work under any prefix. */
export const addressOf = (path: string) => new URL(path, location.href).href;

type Json = 'application/json' | 'application/problem+json';

export const http = createClient<paths, Json>({ baseUrl: addressOf('.'), fetch: fetchPatiently });

/** An error that the server answered with. */
export class ServerError extends Error {
  readonly code?: string;
  readonly faults: Fault[];

  constructor(
    readonly status: number,
    problem: Partial<ProblemDocument> | undefined,
  ) {
    super(problem?.detail ?? `The server answered with status ${status}; try again.`);
    this.code = problem?.code;
    this.faults = problem?.errors ?? [];
  }
}

export const hasStatus = (error: unknown, status: number) =>
  error instanceof ServerError && error.status === status;

export const inWords = (error: unknown) => (error instanceof Error ? error.message : String(error));

export async function dataOf<T>(
  call: Promise<{ data?: T; error?: ProblemDocument; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call;
  if (!response.ok) throw new ServerError(response.status, error);
  return data as T;
}

/** For `catch`, where it is no fault that a thing is gone. */
export function unlessMissing(error: unknown): undefined {
  if (!hasStatus(error, 404)) throw error;
  return undefined;
}

export async function allPages<T>(
  page: (cursor?: string) => Promise<{ items: T[]; nextCursor?: string }>,
): Promise<T[]> {
  const all: T[] = [];
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await page(cursor);
    all.push(...items);
    cursor = nextCursor;
  } while (cursor);
  return all;
}
