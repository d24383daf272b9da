import type {
  AdminStats,
  Order,
  Page,
  Person,
  SearchType,
  Suggestion,
  Todos,
  Upkeep,
  UserStats,
} from '@contract';
import { api, getAllPages } from './api';
import type { CallOptions } from './api';

export const overviewVerbs = {
  getTodos: (_: undefined, options?: CallOptions) => api.get<Todos>('todos/', {}, options),

  getUserStats: (_: undefined, options?: CallOptions) =>
    api.get<UserStats>('orders/stats/', {}, options),

  getAdminStats: (_: undefined, options?: CallOptions) =>
    api.get<AdminStats>('orders/admin/stats/', {}, options),

  getUpkeep: (_: undefined, options?: CallOptions) => api.get<Upkeep>('upkeep/', {}, options),

  getMyOrders: (query: { limit: number }, options?: CallOptions) =>
    api.get<Page<Order>>('orders/my/', query, options),

  getSuggestions: (query: { q?: string; search_type?: SearchType }, options?: CallOptions) =>
    api.get<Page<Suggestion>>('orders/suggestions/', query, options),

  getCreators: (_: undefined, options?: CallOptions) =>
    getAllPages<Person>('orders/creators/', options),
};
