import { useListContext } from 'react-admin';
import { groupedYuan } from '@contract';
import type { OrderSummary } from '@contract';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { Col } from '@/shared/list/Col';

const FIGURES = Object.entries({ 合同金额: 'amount', 未收: 'outstanding' } as const);

/**
 * The columns of amount and unpaid for the list of orders around it. Orders never carry money, so
 * one request reads it for the whole page.
 */
export function useOrderMoneyCols() {
  const isShown = useShowsMoney();
  const ids = useListContext<OrderSummary>().data?.map(({ id }) => id) ?? [];
  const enabled = isShown && ids.length > 0;
  const { data, isError } = useVerbQuery('getOrderFigures', { ids }, { enabled, pollMs: 30_000 });
  const figureOf = (id: number, field: 'amount' | 'outstanding') => {
    if (!data) return isError ? '获取失败' : '…';
    const yuan = data.results.find(({ order_id }) => order_id === id)?.[field];
    return yuan ? groupedYuan(yuan) : '-';
  };
  return (
    isShown &&
    FIGURES.map(([label, field]) => (
      <Col<OrderSummary>
        key={field}
        label={label}
        align="right"
        render={({ id }) => figureOf(id, field)}
      />
    ))
  );
}
