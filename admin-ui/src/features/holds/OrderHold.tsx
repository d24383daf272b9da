import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { canTake } from '@contract';
import type { Order } from '@contract';
import { HoldNotice } from '@/domain/orders/HoldNotice';
import { HoldReasonInput } from '@/domain/orders/HoldReasonInput';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { checkReason } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';

const ReleaseDialog = ({ order }: OrderDialogProps) => (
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

/** An order's hold, if it has one, with the way to lift it. */
export function OrderHold({ order }: { order: Order }) {
  const user = useCurrentUser();
  const { hold, customer_id } = order;
  return (
    <HoldNotice hold={hold}>
      {canTake(user, 'release', order) && (
        <DialogButton variant="contained" dialog={<ReleaseDialog order={order} />}>
          解除暂停
        </DialogButton>
      )}
      {hold?.source === 'customer' && customer_id !== null && (
        <Button size="small" variant="outlined" component={Link} to={PATHS.customer(customer_id)}>
          查看客户
        </Button>
      )}
    </HoldNotice>
  );
}
