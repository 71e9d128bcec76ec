import { codeOf } from '../sql/database';

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;
const UNCHECKED = 'sslmode=no-verify to encrypt without checking the certificate';

/** pg takes these modes as `verify-full`, with a long warning that a later version will not. */
export const withPlainSslMode = (url: string): string =>
  url.includes('uselibpqcompat=true')
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');

/** URLs are often written for psql, which reads their TLS settings otherwise than pg does. */
export function withTlsAdvice(error: unknown): unknown {
  const advice = adviceFor(error as NodeJS.ErrnoException);
  return advice ? new Error(advice, { cause: error }) : error;
}

function adviceFor(error: NodeJS.ErrnoException) {
  if (codeOf(error) === 'ENOENT' && error.path === 'system') {
    return 'sslrootcert=system is not supported; in its place write sslmode=verify-full, which trusts the public certificate authorities';
  }
  if (UNTRUSTED.test(codeOf(error))) {
    return `its certificate is self-signed or from an unknown authority; in the URL write sslmode=verify-full&sslrootcert=FILE with the authority's certificate, or ${UNCHECKED}`;
  }
  if (codeOf(error) === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return `its certificate is for another host name; in the URL write that name, or ${UNCHECKED}`;
  }
  if (error.message === 'The server does not support SSL connections') {
    return 'it does not offer TLS; in the URL write sslmode=disable to connect unencrypted';
  }
  if (/no encryption|SSL required/.test(error.message)) {
    return `${error.message}; if it takes only TLS, in the URL write sslmode=verify-full`;
  }
  return undefined;
}
