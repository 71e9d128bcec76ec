import cors from 'cors';
import type { RequestHandler } from 'express';
import helmet from 'helmet';

const EXPOSED = [
  'Location',
  'ETag',
  'Retry-After',
  'Allow',
  'WWW-Authenticate',
  'Idempotent-Replayed',
  'X-Request-Id',
];

/** All that data needs. The dozen headers that protect a page would slow every move. */
export const dataHeaders: RequestHandler = (_request, response, next) => {
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'");
  next();
};

export const pageHeaders = (): RequestHandler =>
  helmet({
    contentSecurityPolicy: {
      // Upgrading would break the pages wherever Parlor is reached over plain HTTP.
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    // Whoever ends TLS decides this, for their whole domain.
    strictTransportSecurity: false,
    // Browsers refuse it, with an error, over plain HTTP.
    crossOriginOpenerPolicy: false,
  });

const CORS = {
  methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
  exposedHeaders: EXPOSED,
  maxAge: 7200,
};

/** With accounts, the origins that are named may send cookies too, which `*` never may. */
export function corsHeaders(origins: readonly string[], hasAccounts: boolean): RequestHandler {
  const plain = cors({ ...CORS, origin: origins.includes('*') ? '*' : [...origins] });
  if (!hasAccounts) return plain;
  const withCookies = cors({ ...CORS, origin: true, credentials: true });
  return (request, response, next) => {
    const isNamed = origins.includes(request.headers.origin ?? '');
    (isNamed ? withCookies : plain)(request, response.vary('Origin'), next);
  };
}
