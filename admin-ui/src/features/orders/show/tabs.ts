import type { ComponentType } from 'react';
import { canTake, keysOf, maySetAmount, REPLACED_BY } from '@contract';
import type { Order, OrderTab } from '@contract';
import { hasSchedule } from '@/domain/doors/useDoors';
import { ScheduleSection } from '@/features/doors';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { lazyPart } from '@/shared/ui/lazyPart';
import { OverviewTab } from './overview/OverviewTab';
import { hasReachedOutbound } from './reachedOutbound';

export type TabName = OrderTab | 'overview';

export const TABS: Record<TabName, { label: string; Panel: ComponentType<{ order: Order }> }> = {
  overview: { label: '概要', Panel: OverviewTab },
  doors: { label: '门窗明细', Panel: ScheduleSection },
  batches: { label: '批次', Panel: lazyPart('批次', () => import('./BatchesTab')) },
  money: { label: '金额', Panel: lazyPart('金额与收款', () => import('./MoneyTab')) },
  files: { label: '文件', Panel: lazyPart('文件', () => import('./files/FilesTab')) },
  history: { label: '时间线', Panel: lazyPart('时间线', () => import('./history/HistoryTab')) },
};

/** The order's money is read here only for someone who could not enter its first amount. */
function useHasMoney(order: Order, showsMoney: boolean): boolean {
  const maySet = maySetAmount(useCurrentUser(), order);
  const enabled = showsMoney && !maySet;
  const { data, isError } = useVerbQuery('getOrderMoney', { id: order.id }, { enabled });
  // After a failed read the tab stays, to say that it failed.
  const hasEntries = data ? data.history.length + data.payments.length > 0 : isError;
  return showsMoney && (maySet || hasEntries);
}

/** The tabs that have something for this order and this reader. */
export function useTabsOf(order: Order, showsMoney: boolean): TabName[] {
  const user = useCurrentUser();
  const has: Record<TabName, boolean> = {
    overview: true,
    doors: hasSchedule(order),
    batches: order.inbound_batches.length > 0 || hasReachedOutbound(order),
    money: useHasMoney(order, showsMoney),
    files:
      !order.imported ||
      keysOf(REPLACED_BY).some(
        (field) => order[`${field}_name`] !== null || canTake(user, REPLACED_BY[field], order),
      ),
    history: true,
  };
  return keysOf(TABS).filter((name) => has[name]);
}
