import type { MonthlyOrders, MonthlyOrdersQuery, MonthlyReport, ProductionPlan } from '@contract';
import { read } from '@/shared/api/verbs';

export const reportVerbs = {
  getProductionPlan: read<ProductionPlan>('reports/production-plan/'),
  getMonthlyReport: read<MonthlyReport, { month: string }>('reports/monthly/'),
  getCountedOrders: read<MonthlyOrders, Pick<MonthlyOrdersQuery, 'figure' | 'day' | 'limit'>>(
    'reports/monthly/orders/',
  ),
};
