import { Typography } from '@mui/material';
import { assignInput, can, checkInput } from '@contract';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { StepDialog } from '@/domain/orders/StepDialog';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useClose } from '@/shared/dialogs/useClose';
import { displayName } from '@/shared/text/describe';
import { HandOverButton } from './HandOverDialog';
import { NO_SUCCESSOR, SuccessorInputs } from './SuccessorInputs';

export function AssignDialog({ order }: OrderDialogProps) {
  const close = useClose();
  const name = displayName(order.owner);
  const isAdmin = can(useCurrentUser(), 'users.manage');
  return (
    <StepDialog
      order={order}
      title="转交订单"
      submitLabel="确认转交"
      verb="assignOrder"
      success="订单已转交"
      failure="转交订单失败"
      defaultValues={NO_SUCCESSOR}
      check={(values) => checkInput(assignInput, { ...values, version: order.version })}
    >
      <Typography>
        该订单现由<strong>{name}</strong>
        跟单。转交后，修改、重新提交和取消都归接手的同事，{name}
        在该订单上待审批和被拒绝的出库批次、还没回复的留言也一并转交。
      </Typography>
      <SuccessorInputs from={order.owner} />
      {isAdmin && (
        // This is the only way to hand over a deleted user's orders, since the list of users no
        // longer shows that user.
        <div>
          <HandOverButton user={order.owner} onDone={close}>
            改为交接{name}的全部订单
          </HandOverButton>
        </div>
      )}
    </StepDialog>
  );
}
