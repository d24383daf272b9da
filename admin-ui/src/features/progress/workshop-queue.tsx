import { Typography } from '@mui/material';
import { PIECES } from '@contract';
import type { QueueRow } from '@contract';
import { OrderNumberCol, ProjectCol, QueueCol } from '@/domain/queues/orderColumns';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { ActionsCol } from '@/shared/list/Col';
import { displayName } from '@/shared/text/describe';
import { describeSpan } from '@/shared/text/spans';
import { RecordProgressDialog } from './RecordProgressDialog';

/** Unless the user picks another order, the longest unreported order comes first. */
export const IN_WORKSHOP = { queue: 'workshop', sort: 'reported_at' };

function lastReport({ progress, production_started_at, created_at }: QueueRow) {
  if (!progress)
    return `暂无进度，已开工 ${describeSpan(production_started_at ?? created_at) ?? '不到 1 分钟'}`;
  const span = describeSpan(progress.created_at);
  return (
    <div>
      {displayName(progress.user)} {span ? `${span}前` : '刚刚'}登记
      <Typography variant="caption" component="div" color="textSecondary">
        {progress.notes}
      </Typography>
    </div>
  );
}

export const WorkshopCols = () => (
  <>
    <OrderNumberCol />
    <ProjectCol />
    <QueueCol
      label={`已入库（${PIECES}）`}
      card="hidden"
      render={(order) => `${order.total_inbound_quantity} / ${order.total_quantity}`}
    />
    <QueueCol label="上次登记" card="plain" wrapAt={140} render={lastReport} />
    <ActionsCol<QueueRow>
      card="aside"
      render={(order) => (
        <DialogButton dialog={<RecordProgressDialog order={order} />}>登记进度</DialogButton>
      )}
    />
  </>
);
