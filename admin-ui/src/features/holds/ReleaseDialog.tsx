import { HoldNotice } from '@/domain/orders/HoldNotice';
import { HoldReasonInput } from '@/domain/orders/HoldReasonInput';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { checkReason } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';

export default function ReleaseDialog({ order }: OrderDialogProps) {
  return (
    <StepDialog
      order={order}
      title="解除暂停"
      submitLabel="确认解除"
      verb="releaseOrder"
      success="订单的暂停已解除"
      failure="解除暂停失败"
      defaultValues={{ reason: '' }}
      check={checkReason(order.version)}
    >
      <HoldNotice hold={order.hold} />
      <HoldReasonInput releasing />
    </StepDialog>
  );
}
