import type { ReactNode } from 'react';
import type { Order, OrderEvent, ReplaceableField } from '@contract';
import { StatusBadge } from '@/domain/orders/badges';
import { headlineCount, withUnit } from '@/domain/orders/describe';
import { formatDate, formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';

/** What a file's 详情 unfolds. A sales file has none, and nor has any file of an imported order. */
export function fileFacts(
  order: Order,
  field: ReplaceableField,
  events: OrderEvent[],
): Record<string, ReactNode> | undefined {
  if (order.imported) return undefined;
  const replacement = events.findLast(
    ({ type, files }) =>
      type === 'file_replaced' && files.some((file) => file.field === field && !file.superseded),
  );
  switch (field) {
    case 'sales_file':
      return undefined;
    case 'order_file':
      return {
        项目: order.project_name,
        门数量: withUnit(headlineCount(order)),
        下单人: order.ordered_by,
        创建日期: formatDate(order.created_at),
      };
    case 'technical_cutting_sheet':
      return {
        审核人: describePerson(order.technically_reviewed_by),
        审核时间: formatDateTime(order.technical_review_date),
        审核意见: order.technical_review_notes,
        ...(replacement && {
          更换人: describePerson(replacement.actor),
          更换时间: formatDateTime(replacement.created_at),
        }),
      };
    case 'production_sheet':
      return {
        上传人: describePerson(replacement?.actor ?? order.production_sheet_uploaded_by),
        上传时间: formatDateTime(replacement?.created_at ?? order.production_sheet_uploaded_at),
        生产开始时间: formatDateTime(order.production_started_at),
        状态: <StatusBadge status={order.status} />,
      };
  }
}
