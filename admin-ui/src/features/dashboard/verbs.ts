import type { AdminStats, FactoryStats, OrderSummary, Page, UserStats } from '@contract';
import { read } from '@/shared/api/verbs';

export const dashboardVerbs = {
  getUserStats: read<UserStats>('orders/stats/'),
  getAdminStats: read<AdminStats>('orders/admin/stats/'),
  getFactoryStats: read<FactoryStats>('orders/factory-stats/'),
  getMyOrders: read<Page<OrderSummary>, { limit: number; view: 'summary' }>('orders/my/'),
};
