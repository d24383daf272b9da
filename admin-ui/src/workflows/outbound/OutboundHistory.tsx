import type { Order, OutboundBatch } from '@contract';
import {
  DecisionButtons,
  PrintLink,
  ResubmitButton,
  ReturnButton,
  SignedNoteButton,
  WithdrawButton,
} from './batchButtons';
import { ViewDocumentButton } from './OutboundDocument';
import { ShipmentList } from './ShipmentList';

interface Props {
  order: Order;
  /** Left out, all of them. */
  batches?: OutboundBatch[];
}

/** An order's outbound batches, each with whatever this user may do about it. */
export const OutboundHistory = ({ order, batches = order.outbound_batches }: Props) => (
  <ShipmentList
    label="出库批次"
    batches={batches}
    actions={(batch) => (
      <>
        <ViewDocumentButton batch={batch} />
        <ViewDocumentButton batch={batch} field="signed_note" />
        <PrintLink batch={batch} />
        <SignedNoteButton batch={batch} />
        <ReturnButton order={order} batch={batch} />
        <WithdrawButton batch={batch} />
        <DecisionButtons batch={batch} />
        {!order.outbound_completed && <ResubmitButton batch={batch} />}
      </>
    )}
  />
);
