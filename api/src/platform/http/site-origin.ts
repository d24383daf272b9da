import type { Request } from 'express';

/**
 * The address at which the caller has Doorflow open. What the browser reports is right behind a
 * proxy too.
 */
export function siteOriginOf(request: Request): string {
  const origin = request.get('Origin') ?? '';
  return /^https?:\/\/[\w.:[\]-]{1,260}$/.test(origin)
    ? origin
    : `${request.protocol}://${request.host}`;
}
