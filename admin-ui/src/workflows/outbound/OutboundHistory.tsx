import { Box } from '@mui/material';
import type { Order, OutboundBatch } from '@contract';
import { describePerson } from '../../components/cells';
import { formatDateTime } from '../../components/dates';
import { FileLink } from '../../components/FileLink';
import { ApprovalBadge } from '../../components/StatusBadge';
import { BatchList } from '../stock/BatchList';
import { DecisionButtons, ResubmitButton } from './batchButtons';
import { outboundDocument, ViewDocumentButton } from './OutboundDocument';

function Details({ batch }: { batch: OutboundBatch }) {
  const file = outboundDocument(batch);
  return (
    <>
      {file && (
        <div>
          出库单：
          <FileLink {...file} />
        </div>
      )}
      {batch.decided_by && (
        <Box sx={{ color: batch.approval_status === 'rejected' ? 'error.main' : 'text.secondary' }}>
          审批：{describePerson(batch.decided_by)} · {formatDateTime(batch.decided_at)}
          {batch.approval_notes && ` · ${batch.approval_notes}`}
        </Box>
      )}
    </>
  );
}

/** An order's outbound batches, each with whatever this user may do about it. */
export const OutboundHistory = ({ order }: { order: Order }) => (
  <BatchList
    label="出库批次"
    batches={order.outbound_batches}
    at={(batch) => batch.outbound_at}
    badge={(batch) => <ApprovalBadge status={batch.approval_status} />}
    details={(batch) => <Details batch={batch} />}
    actions={(batch) => (
      <>
        <ViewDocumentButton batch={batch} />
        <DecisionButtons batch={batch} />
        {!order.outbound_completed && <ResubmitButton batch={batch} />}
      </>
    )}
  />
);
