import { DUE_FILTER, TODOS, ORDER_TYPE_LABELS, QUEUE_LABELS, SEARCH_TYPE_LABELS } from '@contract';
import type { OrderFilter } from '@contract';
import { statusLabel } from './statusChoices';

/** A phrase for each filter in force, by the filter's name. */
export function describeFilter(
  filter: OrderFilter,
  creators: Record<string, string>,
  customerName?: string,
  stageName?: string,
) {
  const { q, search_type, status, queue, order_type, user_id, created_from, created_to } = filter;
  const phrases = {
    q: q && `搜索：${q}`,
    search_type: search_type && `只搜索${SEARCH_TYPE_LABELS[search_type]}`,
    status: status && `状态：${status.map(statusLabel).join('、')}`,
    queue: queue && `阶段：${QUEUE_LABELS[queue]}`,
    duty: filter.duty && `待办：${filter.duty.map((kind) => TODOS[kind].label).join('、')}`,
    order_type: order_type && ORDER_TYPE_LABELS[order_type],
    due: filter.due && DUE_FILTER[filter.due].label,
    stage_id: filter.stage_id && `工序：${stageName ?? `编号 ${filter.stage_id}`}`,
    changed: filter.changed && '有待确认的变更',
    held: filter.held && '已暂停',
    customer_id: filter.customer_id && `客户：${customerName ?? `编号 ${filter.customer_id}`}`,
    user_id: user_id && `创建人：${creators[user_id] ?? `用户 ${user_id}`}`,
    mine: filter.mine && '我跟单的，或我的客户的',
    created_from: created_from && `${created_from} 起`,
    created_to: created_to && `至 ${created_to}`,
  };
  return Object.entries(phrases).flatMap(([name, phrase]) => (phrase ? [{ name, phrase }] : []));
}
