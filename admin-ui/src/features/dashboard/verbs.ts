import type {
  AdminStats,
  ConfirmTimeInput,
  FactoryStats,
  OrderSummary,
  Page,
  Upkeep,
  UserStats,
} from '@contract';
import { read, write } from '@/shared/api/verbs';

export const dashboardVerbs = {
  getUserStats: read<UserStats>('orders/stats/'),
  getAdminStats: read<AdminStats>('orders/admin/stats/'),
  getFactoryStats: read<FactoryStats>('orders/factory-stats/'),
  getUpkeep: read<Upkeep>('upkeep/'),
  confirmTime: write<ConfirmTimeInput, { message: string }>('post', 'upkeep/confirm-time/'),
  getMyOrders: read<Page<OrderSummary>, { limit: number; view: 'summary' }>('orders/my/'),
};
