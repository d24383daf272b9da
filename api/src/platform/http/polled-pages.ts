import { randomUUID } from 'node:crypto';
import type { Request } from 'express';
import { digestOf } from '../digest';
import type { PolledRows } from '../paged-lists';

/** An upgrade or a restore may change any answer, and both come with a new process. */
const PROCESS_TAG = randomUUID();
const PAGES_KEPT = 30;

type Pages = Map<string, Promise<unknown[]>>;

/** Colleagues poll the same queue, so the first to see it change builds its page for all. */
function sharedRows<T>(request: Request, tag: string, build: () => Promise<T[]>): Promise<T[]> {
  const locals = request.app.locals as { polledPages?: Pages };
  const pages: Pages = (locals.polledPages ??= new Map<string, Promise<unknown[]>>());
  const key = `${tag} ${request.originalUrl}`;
  const built = pages.get(key);
  if (built) return built as Promise<T[]>;
  const rows = build();
  pages.set(key, rows);
  rows.catch(() => pages.delete(key));
  for (const old of [...pages.keys()].slice(0, -PAGES_KEPT)) pages.delete(old);
  return rows;
}

/** Express answers 304, with no body, to a request that names the answer's ETag. */
export const polledRowsOf =
  (request: Request): PolledRows =>
  async (state, build) => {
    const tag = digestOf(JSON.stringify([PROCESS_TAG, state]));
    request.res?.set({ ETag: `W/"${tag}"`, 'Cache-Control': 'private, no-cache' });
    if (request.fresh) return [];
    const wantsItAfresh = request.get('Cache-Control')?.includes('no-cache');
    return wantsItAfresh ? build() : sharedRows(request, tag, build);
  };
