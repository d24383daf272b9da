import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { unitOfSum } from '@contract';
import type { OutboundSummary } from '@contract';
import { LinesCell, OrderLink } from '@/domain/orders/cells';
import { Col } from '@/shared/list/Col';
import { ProjectCell } from './ProjectCell';

export const BatchCol = Col<OutboundSummary>;

interface Props {
  /** Small buttons that stand behind the batch's number, and behind the order's. */
  byBatch?: (batch: OutboundSummary) => ReactNode;
  byOrder?: (batch: OutboundSummary) => ReactNode;
}

/** What every table of outbound batches starts with. */
export const BatchCols = ({ byBatch, byOrder }: Props) => (
  <>
    <BatchCol
      label="批次和订单"
      card="plain"
      wrapAt={148}
      render={(batch) => (
        <Box sx={{ display: { xs: 'flex', sm: 'grid' }, flexWrap: 'wrap', gap: '4px 8px' }}>
          <div>
            {batch.batch_number}
            {byBatch?.(batch)}
          </div>
          <Box sx={{ whiteSpace: 'nowrap' }}>
            <OrderLink order={batch.order} tab="batches" />
            {byOrder?.(batch)}
          </Box>
        </Box>
      )}
    />
    <BatchCol
      label="项目名称"
      card="title"
      wrapAt={150}
      render={(batch) => <ProjectCell order={batch.order} />}
    />
    <BatchCol
      label="产品和数量"
      card="lead"
      render={(batch) => (
        <>
          <LinesCell lines={batch.batch_items} />
          {batch.batch_items.length > 1 && (
            <strong>
              共 {batch.quantity} {unitOfSum(batch.batch_items.length)}
            </strong>
          )}
        </>
      )}
    />
  </>
);
