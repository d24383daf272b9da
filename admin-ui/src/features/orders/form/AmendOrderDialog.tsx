import { Alert } from '@mui/material';
import { EditBase } from 'react-admin';
import {
  afterScrap,
  belowInboundMessage,
  canTake,
  compareSchedules,
  FILE_MESSAGES,
  mayNeedRemake,
  outdatesSheets,
  remakeScrap,
  warnsWorkshop,
} from '@contract';
import type { Door, Order } from '@contract';
import { useDoors } from '@/domain/doors/useDoors';
import { RequestNotice, SheetNotice } from '@/domain/orders/changeNotices';
import { describeOrder } from '@/domain/orders/describe';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { checkReason, ReasonInput } from '@/domain/orders/reasonInputs';
import { StaleOrder } from '@/domain/orders/StaleOrder';
import { StepDialog } from '@/domain/orders/StepDialog';
import { ORDER_SNAPSHOT } from '@/domain/orders/useOrder';
import { RecountDialog } from '@/features/doors';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useSaveCommand } from '@/shared/api/useCommand';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { AmendmentEffect, typedQuantity } from './AmendmentEffect';
import { OrderInputs } from './OrderInputs';
import { checkOrder, dueDateDoubt, linesBehind, valuesOf } from './orderValues';
import type { OrderValues } from './orderValues';

type Values = OrderValues & { reason: string };

const UNANSWERED = '改动的门刚有了入库。请再点“修改门窗明细”，说明是更正笔误还是需要重做';

/** Turns a form's values into text, which is equal for two forms that mean the same. */
function gistOf(values: OrderValues) {
  const { data } = checkOrder(values, {});
  const lines = data?.order_items?.map((line) => JSON.stringify(line)).sort();
  return JSON.stringify({ ...data, order_items: lines, doors: values.doors?.length });
}

function checkAmendment(order: Order, stored: Door[], { reason, ...values }: Values) {
  const needsSalesFile = !order.sales_file_name && !order.imported;
  const missing = needsSalesFile ? { sales_file: FILE_MESSAGES.salesFileMissingOnResubmit } : {};
  const why = checkReason(order.version)({ reason });
  const changed = values.doors ? compareSchedules(stored, values.doors).changed : [];
  // Doors may have been received since the editor asked.
  const isUnanswered = changed.some(
    (line) => mayNeedRemake(line) && line.after.remake === undefined,
  );
  const tooFew = afterScrap(order.order_items, remakeScrap(changed)).find(
    (item) => typedQuantity(values.order_items, item.product_type) < item.inbound_quantity,
  );
  return withExtras(
    checkOrder(values, missing),
    { ...why.data },
    {
      ...why.errors,
      order_items: tooFew && belowInboundMessage(tooFew),
      doors: linesBehind(values, order) ?? (isUnanswered ? UNANSWERED : undefined),
    },
  );
}

/** Holds the logic that the dialogs for amending and for requesting a change share. */
function useAmendment(order: Order) {
  const { data: stored = [] } = useDoors(order);
  return {
    defaultValues: { ...valuesOf(order), reason: '' },
    doubt: dueDateDoubt(order),
    isReady: (values: Values) => gistOf(values) !== gistOf(valuesOf(order)),
    check: (values: Values) => checkAmendment(order, stored, values),
  };
}

const AmendmentInputs = ({ order }: { order: Order }) => (
  <>
    <SheetNotice order={order} />
    <OrderInputs existing={order} />
    <AmendmentEffect order={order} />
    <ReasonInput example="客户追加 2 樘门扇" />
  </>
);

export const RequestChangeDialog = ({ order }: OrderDialogProps) => (
  <StepDialog<Values, 'requestChange'>
    order={order}
    title="申请变更"
    submitLabel="提交申请"
    width="md"
    verb="requestChange"
    success="变更申请已提交，等待管理员审批"
    failure="提交变更申请失败"
    {...useAmendment(order)}
  >
    <Alert severity="info" role="note">
      请改成需要的样子。管理员通过之前，订单保持不变，车间照常生产。
    </Alert>
    <AmendmentInputs order={order} />
  </StepDialog>
);

function AmendForm({ order }: OrderDialogProps) {
  const close = useClose();
  const user = useCurrentUser();
  const openDialog = useOpenDialog();
  const form = useAmendment(order);
  const command = useSaveCommand<Order>({
    success: '订单已修改',
    failure: '修改订单失败',
    onSuccess: (saved) => {
      close();
      if (saved.needs_recount && !order.needs_recount && canTake(user, 'recountDoors', saved)) {
        openDialog(<RecountDialog order={saved} />);
      }
    },
  });
  return (
    <FormDialog
      subtitle={describeOrder(order)}
      title="修改订单"
      submitLabel="保存修改"
      width="md"
      command={command}
      {...form}
      check={(values) => withExtras(form.check(values), { step: 'amend' })}
      whenStale={<StaleOrder command={command} order={order} />}
    >
      <RequestNotice order={order} />
      <Alert severity="info" role="note">
        修改前后的内容都记入时间线，订单不会重新审核。
        {outdatesSheets(order, 'order_items') && '修改数量或下料单后，技术员将复核单据。'}
        {warnsWorkshop(order, 'order_items') && '订单已交给车间，生产管理员也将看到变更提醒。'}
      </Alert>
      <AmendmentInputs order={order} />
    </FormDialog>
  );
}

export const AmendOrderDialog = ({ order }: OrderDialogProps) => (
  <EditBase
    resource="orders"
    id={order.id}
    mutationMode="pessimistic"
    queryOptions={{ ...ORDER_SNAPSHOT, initialData: order }}
  >
    <AmendForm order={order} />
  </EditBase>
);
