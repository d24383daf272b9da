import { availableToShip } from '@contract';
import { hasSchedule } from '@/domain/doors/useDoors';
import { describeOrder } from '@/domain/orders/describe';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import { useOrder } from '@/domain/orders/useOrder';
import { useStockLimit } from '@/domain/stock/useStockLimit';
import { BLANK_LOAD, useFreedRanges } from '@/features/labels';
import { useCallCommand } from '@/shared/api/useCommand';
import { useVerb } from '@/shared/api/verbs';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { lazyPart } from '@/shared/ui/lazyPart';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { UPLOADED, withItsFile } from './document';
import { RESUBMISSION, Resubmission } from './Resubmission';
import type { ResubmitProps } from './Resubmission';
import { checkShipment, splitOver } from './shipment';
import type { ShipmentValues } from './shipment';
import { ShipmentInputs } from './ShipmentInputs';

const ResubmitByLine = lazyPart('重新提交的明细', () => import('./by-line/ResubmitByLine'));

function ResubmitByType({ batch, order, ranges }: ResubmitProps) {
  const quantityOf = (name: string) =>
    batch.batch_items.find((line) => line.product_type_name === name)?.quantity;
  const items = order.order_items;
  const limit = useStockLimit(items, availableToShip);
  const command = useCallCommand(withItsFile(useVerb('resubmitOutbound')), {
    ...RESUBMISSION,
    onSuccess: useClose(),
  });

  const defaultValues: ShipmentValues = {
    ...BLANK_LOAD,
    ...UPLOADED,
    vehicle: batch.vehicle,
    ranges,
    batch_number: batch.batch_number,
    quantity: String(batch.quantity),
    batch_items: splitOver(items, (name) => String(quantityOf(name) ?? 0)),
    split_by_hand: true,
    notes: batch.notes,
  };

  return (
    <Resubmission
      batch={batch}
      order={order}
      command={command}
      defaultValues={defaultValues}
      check={(values: ShipmentValues) => checkShipment(values, order, items, limit)}
    >
      <ShipmentInputs order={order} items={items} />
    </Resubmission>
  );
}

export function ResubmitBatchDialog({ batch }: BatchDialogProps) {
  const query = useOrder(batch.order_id);
  const ranges = useFreedRanges(batch);
  const ResubmitForm = query.data && hasSchedule(query.data) ? ResubmitByLine : ResubmitByType;
  return (
    <DialogFrame title="重新提交出库批次" subtitle={describeOrder(batch.order)}>
      {query.data && ranges !== undefined ? (
        <ResubmitForm batch={batch} order={query.data} ranges={ranges} />
      ) : (
        <DialogBody>
          <NotLoaded query={query} whatFailed="获取订单详情失败" />
        </DialogBody>
      )}
    </DialogFrame>
  );
}
