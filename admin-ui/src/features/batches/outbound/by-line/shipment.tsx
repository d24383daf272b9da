import { outboundBatchInput } from '@contract';
import type { Order } from '@contract';
import { LinePicker } from '@/domain/doors/LinePicker';
import type { Offer } from '@/domain/doors/offer';
import { checkPicked } from '@/domain/doors/picks';
import type { Picks } from '@/domain/doors/picks';
import { StockDoubtNotice } from '@/domain/doors/StockDoubtNotice';
import { BLANK_LOAD, checkWithLoad, FoldedLoad } from '@/features/labels';
import type { LoadValues } from '@/features/labels';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { DocumentInput, MADE, withDocument } from '../document';
import type { DocumentValues } from '../document';
import { Reservations } from '../ShipmentInputs';

// What a new and a resubmitted batch share on an order with a door schedule.

export type LineShipmentValues = LoadValues &
  DocumentValues & {
    doors: Picks;
    batch_number: string;
    notes: string;
  };

export const BLANK_SHIPMENT: LineShipmentValues = {
  ...BLANK_LOAD,
  ...MADE,
  doors: {},
  batch_number: '',
  notes: '',
};

export const LineShipmentInputs = ({ order, offer }: { order: Order; offer: Offer }) => (
  <>
    <StockDoubtNotice order={order} />
    <Reservations order={order} items={order.order_items} />
    <LinePicker offer={offer} />
    <LineInput source="batch_number" label="批次号" isRequired />
    <DocumentInput madeLabel="按所选明细生成" />
    <NotesInput source="notes" label="备注" minRows={1} />
    <FoldedLoad />
  </>
);

export function checkLineShipment(values: LineShipmentValues, order: Order, offer: Offer) {
  const picked = checkWithLoad(values, (load) =>
    checkPicked(outboundBatchInput, { ...values, ...load }, offer),
  );
  return withDocument(picked, values, order, offer);
}
