import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { canTake } from '@contract';
import type { Order } from '@contract';
import { HoldNotice } from '@/domain/orders/HoldNotice';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';

const ReleaseDialog = lazyDialog('解除暂停', () => import('./ReleaseDialog'));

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
