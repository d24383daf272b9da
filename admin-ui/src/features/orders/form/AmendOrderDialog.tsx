import { Alert } from '@mui/material';
import { belowInboundMessage, FILE_MESSAGES, warnsWorkshop } from '@contract';
import type { Order } from '@contract';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { useCommand } from '@/shared/api/useCommand';
import { checkReason, ReasonInput } from '@/shared/form/reasonInputs';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderInputs } from './OrderInputs';
import { checkOrder, valuesOf } from './orderValues';
import type { OrderValues } from './orderValues';
import { AmendmentEffect, typedQuantity } from './AmendmentEffect';

type Values = OrderValues & { reason: string };

/** Reads the same for two forms that say the same, however they were typed. */
function gistOf(values: OrderValues) {
  const { data } = checkOrder(values, {});
  const lines = data?.order_items.map((line) => JSON.stringify(line)).sort();
  return JSON.stringify({ ...data, order_items: lines });
}

function checkAmendment(order: Order, { reason, ...values }: Values) {
  const needsSalesFile = !order.sales_file && !order.imported;
  const missing = needsSalesFile ? { sales_file: FILE_MESSAGES.salesFileMissingOnResubmit } : {};
  const why = checkReason(order.id, order.version)({ reason });
  const tooFew = order.order_items.find(
    (item) => typedQuantity(values.order_items, item.product_type) < item.inbound_quantity,
  );
  return withExtras(checkOrder(values, missing), why.data ?? { id: order.id, reason }, {
    ...why.errors,
    order_items: tooFew && belowInboundMessage(tooFew),
  });
}

export function AmendOrderDialog(props: OrderDialogProps) {
  const { order, onClose } = props;
  const command = useCommand('amendOrder', {
    success: '订单已修改',
    failure: '修改订单失败',
    onSuccess: onClose,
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
