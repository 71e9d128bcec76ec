import type { Request } from 'express';
import { queryOf } from './input';

/** The one of `types` that the client would rather have than JSON, if any. */
export function preferredOverJson(request: Request, types: readonly string[]): string | undefined {
  const format = queryOf(request)?.get('format');
  if (format === 'text') return types.find((type) => type === 'text/plain');
  const { accept } = request.headers;
  if (format === 'json' || !accept || !/text\//i.test(accept)) return undefined;

  // Express settles a tie by the header's order, but here JSON wins one: so ask it both ways round.
  const offers = ['application/json', ...types];
  const reversed = Object.create(request, {
    headers: { value: { accept: accept.split(',').reverse().join(',') } },
  }) as Request;
  const choices = [request.accepts(offers), reversed.accepts(offers)];
  return choices.includes('application/json')
    ? undefined
    : types.find((type) => type === choices[0]);
}
