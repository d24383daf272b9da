import type { OutboundBatch } from '@contract';
import { LinesCell, OrderLink, TimeCell } from '@/shared/list/cells';
import type { Column } from '@/shared/list/DataTable';
import { withUnit } from '@/shared/text/describe';
import { ProjectCell } from '@/shared/queues/ProjectCell';

type BatchColumn = Column<OutboundBatch>;

/** What every table of outbound batches starts with. */
export const BATCH_COLUMNS: BatchColumn[] = [
  { label: '批次号', card: 'title', wrapAt: 128, render: (batch) => batch.batch_number },
  { label: '订单号', render: (batch) => <OrderLink order={batch.order} /> },
  { label: '项目名称', wrapAt: 110, render: (batch) => <ProjectCell order={batch.order} /> },
  { label: '产品类型', render: (batch) => <LinesCell lines={batch.batch_items} /> },
  { label: '数量', align: 'right', render: (batch) => <strong>{withUnit(batch.quantity)}</strong> },
];

export const createdAt: BatchColumn = {
  label: '创建时间',
  render: (batch) => <TimeCell at={batch.created_at} />,
};
