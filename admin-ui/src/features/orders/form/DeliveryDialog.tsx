import { Alert } from '@mui/material';
import {
  amendOrderInput,
  checkInput,
  DELIVERY_FIELDS,
  ORDER_FIELD_LABELS,
  PRODUCTION_STATUSES,
  REJECTED_STATUSES,
} from '@contract';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { ReasonInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { DayInput } from '@/shared/form/DayInput';
import { FieldRow } from '@/shared/form/FieldRow';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { dueDateDoubt, valuesOf } from './orderValues';
import type { OrderValues } from './orderValues';

type Values = OrderValues & { reason: string };

const deliveryOf = (values: OrderValues) =>
  Object.fromEntries(DELIVERY_FIELDS.map((field) => [field, values[field]]));

/** What an owner may correct at once, after review. */
export const DeliveryDialog = ({ order }: OrderDialogProps) => (
  <StepDialog<Values, 'amendDelivery'>
    order={order}
    title="修改交货信息"
    submitLabel="保存修改"
    verb="amendDelivery"
    success="交货信息已修改"
    failure="修改交货信息失败"
    defaultValues={{ ...valuesOf(order), reason: '' }}
    check={({ reason, ...values }) =>
      checkInput(amendOrderInput, { ...deliveryOf(values), reason, version: order.version })
    }
    doubt={dueDateDoubt(order)}
    isReady={(values) => DELIVERY_FIELDS.some((field) => values[field] !== (order[field] ?? ''))}
  >
    <Alert severity="info" role="note">
      保存后立即生效，无需审批。
      {PRODUCTION_STATUSES.includes(order.status) && '交货日期提前时，生产管理员将看到提醒。'}
      其他内容请{REJECTED_STATUSES.includes(order.status) ? '重新提交' : '用“申请变更”'}。
    </Alert>
    <FieldRow>
      <DayInput source="due_date" label={ORDER_FIELD_LABELS.due_date} />
      <LineInput source="contact" label={ORDER_FIELD_LABELS.contact} placeholder="姓名和电话" />
    </FieldRow>
    <LineInput source="delivery_address" label={ORDER_FIELD_LABELS.delivery_address} />
    <NotesInput source="remarks" label={ORDER_FIELD_LABELS.remarks} />
    <ReasonInput example="工地换了收货人" />
  </StepDialog>
);
