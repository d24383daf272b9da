import type { Request } from 'express';
import { LIMITS } from '@contract';
import type { Page, PageQuery } from '@contract';
import type { Asker } from '../database/scan-queue';
import type { PagedRows, Window } from '../paged-lists';
import { polledRowsOf } from './polled-pages';

type Loader<T> = (window: Window) => Promise<PagedRows<T>> | PagedRows<T>;

export const askerOf = ({ socket }: Request): Asker => ({ hasLeft: () => socket.destroyed });

const conditionsOf = (request: Request): Omit<Window, 'offset' | 'limit'> => ({
  ...askerOf(request),
  polledRows: polledRowsOf(request),
});

/** Answers with a numbered page, as the workflow's routes do. */
export async function asPage<T>(
  request: Request,
  { page = 1, page_size, limit: alias }: PageQuery,
  load: Loader<T>,
): Promise<Page<T>> {
  const limit = Math.min(page_size ?? alias ?? LIMITS.defaultPageSize, LIMITS.maxPageSize);
  const { rows, total } = await load({
    offset: (page - 1) * limit,
    limit,
    ...conditionsOf(request),
  });
  const linkTo = (target: number) => {
    const parameters = new URLSearchParams(/\?.*/.exec(request.originalUrl)?.[0]);
    parameters.set('page', String(target));
    return `${request.path}?${parameters.toString()}`;
  };
  return {
    count: total,
    next: page * limit < total ? linkTo(page + 1) : null,
    previous: page > 1 ? linkTo(page - 1) : null,
    results: rows,
  };
}

/**
 * Answers with a range, as the `resources/` routes do. simple-rest reads the total from
 * Content-Range.
 */
export async function asRange<T>(
  request: Request,
  { range: [first, last] = [0, Infinity] }: { range?: [number, number] },
  load: Loader<T>,
): Promise<T[]> {
  const limit = Math.min(last - first + 1, LIMITS.maxPageSize);
  const { rows, total } = await load({ offset: first, limit, ...conditionsOf(request) });
  const resource = request.path.split('/')[3] ?? 'items';
  const span = rows.length > 0 ? `${first}-${first + rows.length - 1}` : '*';
  if (!request.fresh) request.res?.set('Content-Range', `${resource} ${span}/${total}`);
  return rows;
}
