import { useMatch } from 'react-router-dom';
import { checkInput, placementReviewInput, stoppedByHold } from '@contract';
import { EarlierRejections } from '@/domain/orders/EarlierRejections';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OrderSummary } from '@/domain/orders/OrderSummary';
import { StepDialog } from '@/domain/orders/StepDialog';
import { useVerdict, VerdictInputs } from '@/domain/orders/verdict';
import type { VerdictDialogProps } from '@/domain/orders/verdict';
import { PATHS } from '@/domain/pages/paths';
import { ReviewQuestions } from '@/features/comments';
import { MoneyCheck } from '@/features/money';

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
