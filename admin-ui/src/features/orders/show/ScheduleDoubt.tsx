import { Alert } from '@mui/material';
import { isFinal } from '@contract';
import type { Order } from '@contract';

function doubtAbout(order: Order) {
  if (order.needs_recount) {
    return '门窗明细是后补的，各行的出入库数量还不知道。生产管理员盘点明细之前，不能入库、出库或退货。';
  }
  return (
    order.doors_assumed &&
    !isFinal(order) &&
    '门窗明细是后补的，此前的出入库按顺序分摊到了各行，可能与实物不符，请生产管理员盘点明细。'
  );
}

/** Warns that the stock of the order's door lines is unknown, or was guessed. */
export function ScheduleDoubt({ order }: { order: Order }) {
  const doubt = doubtAbout(order);
  return (
    doubt && (
      <Alert severity="warning" role="note">
        {doubt}
      </Alert>
    )
  );
}
