import { useMatch } from 'react-router-dom';
import { checkInput, placementReviewInput } from '@contract';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderSummary } from '@/shared/orders/OrderSummary';
import { reviewTexts, VerdictNotes } from '@/shared/orders/verdict';
import { PATHS } from '@/shared/paths';
import { StepDialog } from '@/shared/orders/StepDialog';

const NOTES = 'order_placement_review_notes';

export function PlacementReviewDialog({
  order,
  approve,
  onClose,
}: OrderDialogProps & { approve: boolean }) {
  // Staff know the notes as 审核备注 on the order's page, and as 审核意见 in the queue.
  const inQueue = !useMatch(PATHS.order(':id'));

  const check = (values: { [NOTES]: string | null }) => {
    if (inQueue && !approve && !values[NOTES]?.trim()) {
      return { errors: { [NOTES]: '拒绝订单时必须填写审核意见' } };
    }
    const status = approve ? 'order_placement_approved' : 'order_placement_rejected';
    return checkInput(placementReviewInput, { ...values, status, version: order.version });
  };

  return (
    <StepDialog
      order={order}
      onClose={onClose}
      {...reviewTexts('下单审核', approve)}
      width="md"
      verb="reviewPlacement"
      defaultValues={{ [NOTES]: '' }}
      check={check}
    >
      <OrderSummary order={order} files={['sales_file', 'order_file', 'technical_cutting_sheet']} />
      <VerdictNotes source={NOTES} label={inQueue ? '审核意见' : '审核备注'} approve={approve} />
    </StepDialog>
  );
}
