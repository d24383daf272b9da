import { Stack } from '@mui/material';
import type { Order } from '@contract';
import { ShipmentList } from '@/domain/shipments/ShipmentList';
import { ViewDocumentButton } from '@/domain/shipments/ViewDocumentButton';
import { DecisionButtons } from '@/features/approvals';
import { ReturnButton, WithdrawButton } from '@/features/corrections';
import { LabelsButton } from '@/features/labels';
import { PrintLink, ResubmitButton, SignedNoteButton } from './batchButtons';

/** An order's outbound batches, each with whatever this user may do about it. */
export const OutboundHistory = ({ order }: { order: Order }) => (
  <ShipmentList
    label="出库批次"
    batches={order.outbound_batches}
    actions={(batch) => (
      <>
        <ViewDocumentButton batch={batch} />
        <ViewDocumentButton batch={batch} field="signed_note" />
        <PrintLink batch={batch} />
        <LabelsButton batch={batch} />
        <SignedNoteButton batch={batch} />
        <ReturnButton order={order} batch={batch} />
        <WithdrawButton batch={batch} />
        <Stack direction="row" sx={{ gap: 0.75, '&:empty': { display: 'none' } }}>
          <DecisionButtons batch={batch} />
        </Stack>
        {!order.outbound_completed && <ResubmitButton batch={batch} />}
      </>
    )}
  />
);
