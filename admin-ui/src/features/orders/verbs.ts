import type { CreateParams, GetOneParams, UpdateParams } from 'react-admin';
import { LIMITS } from '@contract';
import type {
  EventType,
  FieldEdit,
  Order,
  OrderActionResult,
  OrderEvent,
  Page,
  Person,
  ProductType,
  SearchType,
  Suggestion,
} from '@contract';
import { api, getAllPages } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { read, readAll } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

/** An order is edited only by a step of the workflow, which its form names as `step`. */
type Edit = UpdateParams<{ id: number; step: 'resubmit' | 'amend' }>;

const saved = ({ order }: OrderActionResult) => ({ data: order });

/** What react-admin's Show, Create and Edit call. `meta` holds the options of `useSaveCommand`. */
export const orderRecords = {
  getOne: async (_: string, { id }: GetOneParams<Order>) => ({
    data: await api.get<Order>(`orders/${id}/`),
  }),

  create: (_: string, { data, meta }: CreateParams<object>) =>
    api.post<OrderActionResult>('orders/new/', data, meta as CallOptions).then(saved),

  update: (_: string, { id, data: { step, ...fields }, meta }: Edit) =>
    api.put<OrderActionResult>(`orders/${id}/${step}/`, fields, meta as CallOptions).then(saved),
};

export const orderVerbs = {
  getOrderEvents: readAll<OrderEvent, ById>('orders/:id/events/'),

  /** Without `types` it reads every event. `cacheKey` is not sent, but a new one reads again. */
  getEventsOfTypes: (
    { id, types }: ById<{ types?: EventType[]; cacheKey?: string }>,
    options?: CallOptions,
  ) => getAllPages<OrderEvent>(`orders/${id}/events/`, options, { type: types }),

  /** The order's last `wanted` events, newest first, and how many it has. */
  async getLatestEvents({ id, wanted }: ById<{ wanted: number }>, options?: CallOptions) {
    const paging = { order: 'DESC', page_size: Math.min(wanted, LIMITS.maxPageSize) };
    const events: OrderEvent[] = [];
    for (let page = 1; ; page++) {
      const query = { ...paging, page };
      const answer = await api.get<Page<OrderEvent>>(`orders/${id}/events/`, query, options);
      events.push(...answer.results);
      if (!answer.next || events.length >= wanted) return { events, count: answer.count };
    }
  },

  getEventLines: read<Page<FieldEdit>, ById<{ page: number; page_size: number }>>(
    'orders/events/:id/lines/',
  ),

  getProductTypes: readAll<ProductType>('orders/product-types/'),

  getCreators: readAll<Person>('orders/creators/'),

  getSuggestions: read<Page<Suggestion>, { q?: string; search_type?: SearchType }>(
    'orders/suggestions/',
  ),

  deleteOrder: ({ id }: ById, options?: CallOptions) =>
    api.delete<{ message: string }>(`orders/${id}/delete/`, undefined, options),
};
