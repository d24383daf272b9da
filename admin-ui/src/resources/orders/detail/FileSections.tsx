import type { ReactNode } from 'react';
import { FILE_FIELD } from '@contract';
import type { Order } from '@contract';
import { describePerson, withUnit } from '../../../components/cells';
import { formatDate, formatDateTime } from '../../../components/dates';
import { Facts } from '../../../components/Facts';
import { FileCard } from '../../../components/FileCard';
import { StatusBadge } from '../../../components/StatusBadge';
import { orderFile } from '../../../workflows/OrderSummary';
import type { OrderFileField } from '../../../workflows/OrderSummary';

interface CardProps {
  order: Order;
  field: OrderFileField;
  /** Left out, there is no card until there is a file. */
  missing?: string;
  facts?: Record<string, ReactNode>;
}

function OrderFileCard({ order, field, missing, facts }: CardProps) {
  const file = orderFile(order, field);
  if (!file && !missing) return null;
  return (
    <FileCard title={FILE_FIELD[field].label} file={file} missing={missing}>
      {file && facts && <Facts facts={facts} />}
    </FileCard>
  );
}

export const FileSections = ({ order }: { order: Order }) => (
  <>
    <OrderFileCard order={order} field="sales_file" />
    <OrderFileCard
      order={order}
      field="order_file"
      missing="创建订单时未上传文件"
      facts={{
        项目: order.project_name,
        门数量: withUnit(order.door_quantity),
        下单人: order.ordered_by,
        创建日期: formatDate(order.created_at),
      }}
    />
    <OrderFileCard
      order={order}
      field="technical_cutting_sheet"
      facts={{
        审核人: describePerson(order.technically_reviewed_by),
        审核时间: formatDateTime(order.technical_review_date),
        审核意见: order.technical_review_notes,
      }}
    />
    <OrderFileCard
      order={order}
      field="production_sheet"
      facts={{
        上传人: describePerson(order.production_sheet_uploaded_by),
        上传时间: formatDateTime(order.production_sheet_uploaded_at),
        生产开始时间: formatDateTime(order.production_started_at),
        状态: <StatusBadge status={order.status} />,

        生产备注: order.production_notes || false,
      }}
    />
  </>
);
