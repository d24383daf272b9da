import { useMatch } from 'react-router-dom';
import { checkInput, placementReviewInput, stoppedByHold } from '@contract';
import { ReviewQuestions } from '@/features/comments';
import { MoneyCheck } from '@/features/money';
import { EarlierRejections } from '@/shared/orders/EarlierRejections';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderSummary } from '@/shared/orders/OrderSummary';
import { useVerdict, VerdictInputs } from '@/shared/orders/verdict';
import type { VerdictDialogProps } from '@/shared/orders/verdict';
import { PATHS } from '@/shared/paths';
import { StepDialog } from '@/shared/orders/StepDialog';

const NOTES = 'order_placement_review_notes';

export function PlacementReviewDialog({ order, ...props }: OrderDialogProps & VerdictDialogProps) {
  const verdict = useVerdict('下单审核', props);
  const { approve } = verdict;
  const firstFile = order.sales_file ? 'sales_file' : 'order_file';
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
      {...verdict.dialog}
      toastFailure
      verb="reviewPlacement"
      defaultValues={{ [NOTES]: '' }}
      check={check}
      isReady={() => !approve || !stoppedByHold('reviewPlacement', order.hold)}
    >
      <EarlierRejections orderId={order.id} />
      <MoneyCheck order={order} />
      <OrderSummary
        order={order}
        files={['sales_file', 'order_file', 'technical_cutting_sheet']}
        opened={verdict.isReading ? firstFile : undefined}
      />
      <ReviewQuestions order={order} owner={order.owner} />
      <VerdictInputs verdict={verdict} source={NOTES} label={inQueue ? '审核意见' : '审核备注'} />
    </StepDialog>
  );
}
