// Which web pages may use the server. CORS only hides a response; these refuse the request.
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { clip } from '../json-schema/explain';
import { Problem } from '../services/problem';

const LOOPBACK = /^(([\w-]+\.)*localhost\.?|127(\.\d+){1,3}|::1|\[::1\])$/i;

export const isLoopback = (hostname: string): boolean => LOOPBACK.test(hostname);

/** Empty for the origin `null`, which any site can give to a page of its own. */
const hostnameOf = (origin: string) => (URL.canParse(origin) ? new URL(origin).hostname : '');

/** A browser hides the refusal from the page, so the log is where its author finds the cause. */
function refusal(logger: Logger, detail: string) {
  logger.warn(detail);
  return new Problem('forbidden', detail);
}

/** Lets through programs, which send no `Origin`, and the pages of loopback and of these origins. */
export function onlyLocalPages(origins: readonly string[], logger: Logger): RequestHandler {
  return ({ headers: { origin } }, _response, next) => {
    if (origin === undefined || origins.includes(origin) || isLoopback(hostnameOf(origin))) {
      return next();
    }
    throw refusal(
      logger,
      origin === 'null'
        ? 'A page with the origin null, such as a file, may not make this request; serve it from localhost, or name its site in CORS_ORIGINS.'
        : `Pages of ${clip(origin)} may not make this request; to allow them, name that origin in CORS_ORIGINS.`,
    );
  };
}

/** Another site can point its own name at loopback, and its pages then send no `Origin`. */
export function onlyLocalHosts(origins: readonly string[], logger: Logger): RequestHandler {
  const named = origins.map(hostnameOf).filter(Boolean);
  return ({ headers: { host = 'localhost' } }, _response, next) => {
    const hostname = host.replace(/:\d*$/, '').toLowerCase();
    if (isLoopback(hostname) || named.includes(hostname)) return next();
    throw refusal(
      logger,
      `This server is only for this machine, and not for the host ${clip(host)}; name that site in CORS_ORIGINS, or set TRUST_PROXY if a proxy stands in front.`,
    );
  };
}

const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];

/**
 * For a server whose accounts may ride on cookies, which a browser sends whatever page asks. It is
 * the check of Go's `http.CrossOriginProtection`. A read changes nothing, and CORS hides its response.
 */
export function onlyOwnPages(origins: readonly string[], logger: Logger): RequestHandler {
  return ({ method, headers }, _response, next) => {
    const { origin, host, 'sec-fetch-site': site } = headers;
    // Browsers send no Sec-Fetch-Site over plain HTTP, and programs send neither header.
    const isOwn = site
      ? ['same-origin', 'none'].includes(site)
      : origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
    if (SAFE_METHODS.includes(method) || isOwn || origins.includes(origin ?? '')) return next();
    throw refusal(
      logger,
      `Pages of ${clip(origin ?? 'another site')} may not act for this site's users; to allow them, name that origin in corsOrigins.`,
    );
  };
}
