import { Alert, AlertTitle } from '@mui/material';
import { availableToShip } from '@contract';
import type { Order, OrderItem } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { DialogBody, DialogFooter, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { withExtras } from '@/shared/form/checks';
import { CommandForm } from '@/shared/form/CommandForm';
import { SubmitBar } from '@/shared/form/SubmitBar';
import { ShippingWarning } from '@/shared/orders/HoldNotice';
import { OrderChanges } from '@/shared/orders/OrderChanges';
import type { BatchDialogProps } from '@/shared/orders/orderDialog';
import { useOrder } from '@/shared/orders/useOrder';
import { batchNumberDoubt } from '@/shared/stock/batchNumberDoubt';
import { useStockLimit } from '@/shared/stock/useStockLimit';
import { describeOrder } from '@/shared/text/describe';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { checkShipment } from './shipment';
import type { ShipmentValues } from './shipment';
import { ShipmentInputs } from './ShipmentInputs';

function ResubmitForm({ batch, order, onClose }: BatchDialogProps & { order: Order }) {
  const quantityOf = (item: OrderItem) =>
    batch.batch_items.find((line) => line.product_type.id === item.product_type.id)?.quantity;
  const items = order.order_items;
  const limit = useStockLimit(items, availableToShip);
  const command = useCommand('resubmitOutbound', {
    success: '重新提交成功',
    failure: '重新提交失败',
    onSuccess: onClose,
  });

  const defaultValues: ShipmentValues = {
    batch_number: batch.batch_number,
    quantity: String(batch.quantity),
    batch_items: items.map((item) => String(quantityOf(item) ?? 0)),
    split_by_hand: true,
    notes: batch.notes,
    outbound_file: null,
  };
  const check = (values: ShipmentValues) =>
    withExtras(checkShipment(values, items, limit), { id: batch.id, version: batch.version });

  return (
    <CommandForm
      command={command}
      defaultValues={defaultValues}
      check={check}
      doubt={batchNumberDoubt(order.outbound_batches.filter(({ id }) => id !== batch.id))}
    >
      <DialogBody>
        <ShippingWarning hold={order.hold} />
        <Alert severity="error" role="note" sx={{ whiteSpace: 'pre-line' }}>
          <AlertTitle>拒绝原因</AlertTitle>
          {batch.approval_notes}
        </Alert>
        <Alert severity="warning" role="note">
          重新提交后，该批次将再次进入审批流程。
        </Alert>
        <ShipmentInputs order={order} items={items} />
      </DialogBody>
      <DialogFooter>
        <SubmitBar
          command={command}
          submitLabel="重新提交"
          onCancel={onClose}
          whenStale={<OrderChanges command={command} order={order} batch={batch} />}
        />
      </DialogFooter>
    </CommandForm>
  );
}

export function ResubmitBatchDialog({ batch, onClose }: BatchDialogProps) {
  const query = useOrder(batch.order_id);
  return (
    <DialogFrame title="重新提交出库批次" subtitle={describeOrder(batch.order)} onClose={onClose}>
      {query.data ? (
        <ResubmitForm batch={batch} order={query.data} onClose={onClose} />
      ) : (
        <DialogBody>
          {query.error ? <LoadFailure query={query} whatFailed="获取订单详情失败" /> : <Loading />}
        </DialogBody>
      )}
    </DialogFrame>
  );
}
