import { checkInput, correctionInput } from '@contract';
import type { Order } from '@contract';
import { LineInput, NotesInput } from '@/shared/form/inputs';

export const ReasonInput = ({ example, optional }: { example?: string; optional?: boolean }) => (
  <NotesInput
    source="reason"
    label="原因"
    isRequired={!optional}
    placeholder={example && `例如：${example}`}
  />
);

/** The check of a correction that takes nothing but its reason. */
export const checkReason =
  (version: number) =>
  ({ reason }: { reason: string }) =>
    checkInput(correctionInput, { reason, version });

/** Guards what cannot be undone against a stray click, or the wrong tab. */
export const OrderNumberInput = ({ order, autoFocus }: { order: Order; autoFocus?: boolean }) => (
  <LineInput
    source="order_number"
    label="订单号"
    helperText={`请输入 ${order.order_number} 以确认`}
    autoFocus={autoFocus}
  />
);

export const hasTypedNumberOf = (order: Order) => (values: { order_number: string | null }) =>
  values.order_number?.trim() === order.order_number;
