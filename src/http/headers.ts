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

export const securityHeaders = (): RequestHandler =>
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
  });

export const corsHeaders = (origins: readonly string[]): RequestHandler =>
  cors({
    origin: origins.includes('*') ? '*' : [...origins],
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: EXPOSED,
    maxAge: 7200,
  });
