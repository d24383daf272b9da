import { Alert } from '@mui/material';
import { EditBase } from 'react-admin';
import { belowInboundMessage, canTake, FILE_MESSAGES, warnsWorkshop } from '@contract';
import type { Order } from '@contract';
import { RecountDialog } from '@/features/corrections';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useSaveCommand } from '@/shared/api/useCommand';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { checkReason, ReasonInput } from '@/shared/form/reasonInputs';
import { OrderChanges } from '@/shared/orders/OrderChanges';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { ORDER_SNAPSHOT } from '@/shared/orders/useOrder';
import { AmendmentEffect, typedQuantity } from './AmendmentEffect';
import { OrderInputs } from './OrderInputs';
import { checkOrder, dueDateDoubt, valuesOf } from './orderValues';
import type { OrderValues } from './orderValues';

type Values = OrderValues & { reason: string };

/** Reads the same for two forms that say the same, however they were typed. */
function gistOf(values: OrderValues) {
  const { data } = checkOrder(values, {});
  const lines = data?.order_items?.map((line) => JSON.stringify(line)).sort();
  return JSON.stringify({ ...data, order_items: lines, doors: values.doors?.length });
}

function checkAmendment(order: Order, { reason, ...values }: Values) {
  const needsSalesFile = !order.sales_file && !order.imported;
  const missing = needsSalesFile ? { sales_file: FILE_MESSAGES.salesFileMissingOnResubmit } : {};
  const why = checkReason(order.version)({ reason });
  const tooFew = order.order_items.find(
    (item) => typedQuantity(values.order_items, item.product_type) < item.inbound_quantity,
  );
  return withExtras(
    checkOrder(values, missing),
    { ...why.data, step: 'amend' },
    {
      ...why.errors,
      order_items: tooFew && belowInboundMessage(tooFew),
    },
  );
}

function AmendForm(props: OrderDialogProps) {
  const { order, onClose } = props;
  const user = useCurrentUser();
  const openDialog = useOpenDialog();
  const command = useSaveCommand<Order>({
    success: '订单已修改',
    failure: '修改订单失败',
    onSuccess: (saved) => {
      onClose();
      // A first schedule gets the order's earlier stock in the order of its lines, right or not.
      if (order.door_count === null && canTake(user, 'recountDoors', saved)) {
        openDialog((close) => <RecountDialog order={saved} onClose={close} />);
      }
    },
  });
  return (
    <FormDialog
      {...frameFor(props)}
      title="修改订单"
      submitLabel="保存修改"
      width="md"
      command={command}
      defaultValues={{ ...valuesOf(order), reason: '' }}
      check={(values) => checkAmendment(order, values)}
      doubt={dueDateDoubt(order)}
      whenStale={<OrderChanges command={command} order={order} />}
      isReady={(values) => gistOf(values) !== gistOf(valuesOf(order))}
    >
      <Alert severity="info" role="note">
        修改前后的内容都记入时间线，订单不会重新审核。
        {warnsWorkshop(order, 'order_items') &&
          '订单已交给车间：修改数量或下料单后，生产管理员将看到变更提醒。'}
      </Alert>
      <OrderInputs existing={order} />
      <AmendmentEffect order={order} />
      <ReasonInput example="客户追加 2 樘门扇" />
    </FormDialog>
  );
}

export const AmendOrderDialog = ({ order, onClose }: OrderDialogProps) => (
  <EditBase
    resource="orders"
    id={order.id}
    mutationMode="pessimistic"
    queryOptions={{ ...ORDER_SNAPSHOT, initialData: order }}
  >
    <AmendForm order={order} onClose={onClose} />
  </EditBase>
);
