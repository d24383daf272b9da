import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { OperatorError } from '../operator-error';
import { readMysqlUrl } from './mysql-url';

function readAuthority(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new OperatorError(`Cannot read DOORFLOW_DATABASE_CA (${String(error)}).`);
  }
}

/** The driver's options for a connection that verifies the certificate's issuer and its host. */
export function tlsOptions(url: string, authorityFile: string | undefined, keepAliveMs: number) {
  const { host, port } = readMysqlUrl(url);
  const ca = authorityFile && readAuthority(authorityFile);
  const socket = { host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: keepAliveMs };
  return {
    ssl: { ca, rejectUnauthorized: true, verifyIdentity: true },
    // The driver gives TLS no name when the host is an IP address. Node then compares the
    // certificate with the socket's `_host`, or with "localhost" if the socket has none.
    stream: () => Object.assign(connect(socket), { _host: host }),
  };
}
