/** Throws if the URL, or a percent sign in it, is malformed. */
export function readMysqlUrl(text: string) {
  const url = new URL(text);
  return {
    host: url.hostname.replace(/^\[(.*)\]$/, '$1'),
    port: Number(url.port || 3306),
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    database: decodeURIComponent(url.pathname.slice(1)),
  };
}

export function isMysqlUrl(text: string): boolean {
  try {
    return /^mysql:\/\/[^/]+\/[^/?]+/.test(text) && readMysqlUrl(text).database !== '';
  } catch {
    return false;
  }
}

/** Any other option may be somebody's way of asking for TLS, and must not be passed over. */
export const hasOnlyKnownOptions = (text: string): boolean =>
  /^(\?ssl=(true|false))?$/.test(new URL(text).search);

export const asksForTls = (text: string): boolean => new URL(text).search === '?ssl=true';
