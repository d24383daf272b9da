import { useWatch } from 'react-hook-form';
import { FILE_MESSAGES, outboundBatchInput } from '@contract';
import type { Order } from '@contract';
import { LinePicker } from '@/domain/doors/LinePicker';
import type { Offer } from '@/domain/doors/offer';
import { checkPicked, chosenLines } from '@/domain/doors/picks';
import type { Picks } from '@/domain/doors/picks';
import { StockDoubtNotice } from '@/domain/doors/StockDoubtNotice';
import { FileInput } from '@/domain/orders/FileInput';
import { withFile } from '@/domain/orders/withFile';
import { BLANK_LOAD, checkWithLoad, FoldedLoad } from '@/features/labels';
import type { LoadValues } from '@/features/labels';
import type { Call } from '@/shared/api/verbs';
import { withExtras } from '@/shared/form/checks';
import { LineInput, NotesInput, RadioInput } from '@/shared/form/inputs';
import { Reservations } from '../ShipmentInputs';
import { outboundSheet } from './outbound-sheet';

// What a new and a resubmitted batch share on an order with a door schedule.

export type LineShipmentValues = LoadValues & {
  doors: Picks;
  batch_number: string;
  notes: string;
  document: 'made' | 'uploaded';
  outbound_file: File | null;
};

export const BLANK_SHIPMENT: LineShipmentValues = {
  ...BLANK_LOAD,
  doors: {},
  batch_number: '',
  notes: '',
  document: 'made',
  outbound_file: null,
};

const DOCUMENTS = [
  { id: 'made', name: '按所选明细生成' },
  { id: 'uploaded', name: '上传文件' },
];

export function LineShipmentInputs({ order, offer }: { order: Order; offer: Offer }) {
  const document = useWatch<LineShipmentValues, 'document'>({ name: 'document' });
  return (
    <>
      <StockDoubtNotice order={order} />
      <Reservations order={order} items={order.order_items} />
      <LinePicker offer={offer} />
      <LineInput source="batch_number" label="批次号" isRequired />
      <RadioInput source="document" label="出库单" choices={DOCUMENTS} />
      {document === 'uploaded' && <FileInput source="outbound_file" required />}
      <NotesInput source="notes" label="备注" minRows={1} />
      <FoldedLoad />
    </>
  );
}

/** The 出库单 is made only as the batch is sent, so that it cannot differ from the lines. */
export function checkLineShipment(values: LineShipmentValues, order: Order, offer: Offer) {
  const isUploaded = values.document === 'uploaded';
  const uploaded = isUploaded ? values.outbound_file : null;
  // The workbook is made once, since a request that is repeated after a lost answer must hold the
  // same bytes.
  let made: Promise<File> | undefined;
  const getFile = async () =>
    uploaded ?? (await (made ??= outboundSheet(order, chosenLines(values.doors, offer))));
  const picked = checkWithLoad(values, (load) =>
    checkPicked(outboundBatchInput, { ...values, ...load }, offer),
  );
  const missing = isUploaded ? FILE_MESSAGES.outboundFileMissing : undefined;
  return withExtras(withFile(picked, 'outbound_file', uploaded, missing), { getFile });
}

/** Wraps a verb so that it accepts the result of `checkLineShipment`. */
export const withItsFile =
  <Params, Result>(
    send: Call<Params, Result>,
  ): Call<Params & { getFile: () => Promise<File> }, Result> =>
  async ({ getFile, ...params }, options) =>
    send({ ...params, outbound_file: await getFile() } as Params, options);
