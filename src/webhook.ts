import { createHmac } from 'node:crypto';
import type { Receiver } from './services/notices/delivery';

const SHORTEST_KEY_BYTES = 24;

/** Posts each notice, signed as the Standard Webhooks specification says. */
export function webhookTo(address: string, secret = ''): Receiver {
  const url = urlOf(address);
  const key = keyOf(secret);
  return async (notice, signal) => {
    const body = JSON.stringify(notice);
    const timestamp = String(Math.floor(Date.now() / 1000));
    const signature = createHmac('sha256', key).update(`${notice.id}.${timestamp}.${body}`);
    const headers = {
      'content-type': 'application/json',
      'webhook-id': notice.id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature.digest('base64')}`,
    };
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal,
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The webhook responded with status ${response.status}`);
  };
}

// Neither error repeats the value, since an address may hold a secret too.

function urlOf(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new TypeError(
    'The webhook must be an http:// or https:// address, with no user name or password in it.',
  );
}

function keyOf(secret: string): Buffer {
  const [, base64 = ''] =
    /^(?:whsec_)?((?:[a-z\d+/]{4})*(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?)$/i.exec(secret.trim()) ?? [];
  const key = Buffer.from(base64, 'base64');
  if (key.length >= SHORTEST_KEY_BYTES) return key;
  throw new TypeError(
    `A webhook needs WEBHOOK_SECRET (webhookSecret in createApp): whsec_ and then at least ${SHORTEST_KEY_BYTES} ` +
      'random bytes in base64. To make one, run: echo whsec_$(openssl rand -base64 32)',
  );
}
