import { Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { checkInput, HOLD_SCOPE, HOLD_SCOPES, holdInput } from '@contract';
import type { HoldScope } from '@contract';
import { HoldReasonInput } from '@/domain/orders/HoldReasonInput';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { StepDialog } from '@/domain/orders/StepDialog';
import { RadioInput } from '@/shared/form/inputs';

const SCOPES = HOLD_SCOPES.map((id) => ({ id, name: HOLD_SCOPE[id].label }));

function Effect() {
  const scope = useWatch<{ scope: HoldScope }, 'scope'>({ name: 'scope' });
  return <Typography color="textSecondary">解除之前，{HOLD_SCOPE[scope].effect}。</Typography>;
}

/** Places a hold. If the order is already held, the form starts from that hold and replaces it. */
export function HoldDialog({ order }: OrderDialogProps) {
  const own = order.hold?.source === 'order' ? order.hold : undefined;
  return (
    <StepDialog
      order={order}
      title={own ? '修改暂停' : '暂停订单'}
      submitLabel="确认暂停"
      color="error"
      verb="holdOrder"
      success="订单已暂停"
      failure="暂停订单失败"
      defaultValues={{ scope: own?.scope ?? 'shipping', reason: own?.reason ?? '' }}
      check={(values) => checkInput(holdInput, { ...values, version: order.version })}
    >
      <RadioInput source="scope" label="暂停范围" choices={SCOPES} />
      <Effect />
      <HoldReasonInput />
    </StepDialog>
  );
}
