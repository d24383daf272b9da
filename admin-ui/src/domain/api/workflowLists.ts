import type { GetListParams, RaRecord, SortPayload } from 'react-admin';
import type { Page } from '@contract';
import { api } from '@/shared/api/api';

/**
 * The queues, reports and a customer's own lists, which react-admin reads as resources named by
 * their routes. Under names of their own, their rows stay out of the cache of the order's page.
 */
export type WorkflowList = `${'orders' | 'reports'}/${string}`;

export const isWorkflowList = (resource: string) => /^(orders|reports|customers)\//.test(resource);

type Row = Partial<RaRecord> & {
  order_id?: number;
  customer_id?: number | null;
  product_type_name?: string;
};

/** A report's row has no id: it is one product type of one order, or one customer. `none` stands for no customer. */
const withId = (row: Row) => ({
  id: [row.order_id ?? row.customer_id ?? 'none', row.product_type_name].join(' ').trim(),
  ...row,
});

/** Lists of orders and batches ask for rows with no links. A dialog reads the whole record itself. */
export const SHORT_ROWS = { view: 'summary' } as const;

/** This is react-admin's default sort. It is not sent, so the route sorts in its own way. */
export const ROUTES_OWN_ORDER: SortPayload = { field: 'id', order: 'ASC' };

/** Whatever the answer holds besides its rows and count is returned as `meta`. */
async function getList(resource: string, params: GetListParams) {
  const { page = 1, perPage = 1 } = params.pagination ?? {};
  const { field, order } = params.sort ?? ROUTES_OWN_ORDER;
  const sorting = field === ROUTES_OWN_ORDER.field ? {} : { sort: field, order };
  const read = (page: number) =>
    api.get<Page<Row>>(
      `${resource}/`,
      { ...(params.filter as object), ...sorting, page, page_size: perPage },
      { signal: params.signal },
    );
  let answer = await read(page);
  // Dealing with the last row of the last page takes that page away. Given the page before,
  // react-admin steps back to it; given no rows, it would jump to the first.
  const lastPage = Math.ceil(answer.count / perPage);
  if (lastPage > 0 && page > lastPage) answer = await read(lastPage);
  const { results, count, ...meta } = answer;
  return { data: results.map(withId), total: count, meta };
}

export const workflowLists = { getList };
