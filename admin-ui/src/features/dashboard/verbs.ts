import type { AdminStats, Order, Page, Upkeep, UserStats } from '@contract';
import { read } from '@/shared/api/verbs';

export const dashboardVerbs = {
  getUserStats: read<UserStats>('orders/stats/'),
  getAdminStats: read<AdminStats>('orders/admin/stats/'),
  getUpkeep: read<Upkeep>('upkeep/'),
  getMyOrders: read<Page<Order>, { limit: number }>('orders/my/'),
};
