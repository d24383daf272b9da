import { useMatch } from 'react-router-dom';
import { checkInput, placementReviewInput } from '@contract';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderSummary } from '@/shared/orders/OrderSummary';
import { useReviewCommand, verdictLook, VerdictNotes } from '@/shared/orders/verdict';
import { PATHS } from '@/shared/paths';

const NOTES = 'order_placement_review_notes';

export function PlacementReviewDialog(props: OrderDialogProps & { approve: boolean }) {
  const { order, approve } = props;
  // Staff know the notes as 审核备注 on the order's page, and as 审核意见 in the queue.
  const inQueue = !useMatch(PATHS.order(':id'));
  const look = verdictLook('下单审核', approve);
  const command = useReviewCommand('reviewPlacement', '下单审核', props);

  const check = (values: { [NOTES]: string | null }) => {
    if (inQueue && !approve && !values[NOTES]?.trim()) {
      return { errors: { [NOTES]: '拒绝订单时必须填写审核意见' } };
    }
    const status = approve ? 'order_placement_approved' : 'order_placement_rejected';
    const checked = checkInput(placementReviewInput, { ...values, status, version: order.version });
    return withExtras(checked, { id: order.id });
  };

  return (
    <FormDialog
      {...frameFor(props)}
      {...look}
      width="md"
      command={command}
      defaultValues={{ [NOTES]: '' }}
      check={check}
    >
      <OrderSummary order={order} files={['sales_file', 'order_file', 'technical_cutting_sheet']} />
      <VerdictNotes source={NOTES} label={inQueue ? '审核意见' : '审核备注'} approve={approve} />
    </FormDialog>
  );
}
