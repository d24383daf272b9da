import { checkInput, FILE_MESSAGES, stoppedByHold, technicalReviewInput } from '@contract';
import { EarlierRejections } from '@/domain/orders/EarlierRejections';
import { LaterSheetInput, reuses, withLaterSheet } from '@/domain/orders/LaterSheetInput';
import type { LaterSheetValues } from '@/domain/orders/LaterSheetInput';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OrderSummary } from '@/domain/orders/OrderSummary';
import { StepDialog } from '@/domain/orders/StepDialog';
import { useVerdict, VerdictInputs } from '@/domain/orders/verdict';
import type { VerdictDialogProps } from '@/domain/orders/verdict';
import { ReviewQuestions } from '@/features/comments';

const SHEET = 'technical_cutting_sheet';

type Values = LaterSheetValues<typeof SHEET> & { technical_review_notes: string };

const APPROVAL_NOTES = '技术审核通过，可以下单';

export function TechnicalReviewDialog({ order, ...props }: OrderDialogProps & VerdictDialogProps) {
  const verdict = useVerdict('技术审核', props);
  const { approve } = verdict;
  const sheet = { order, field: SHEET, missing: FILE_MESSAGES.technicalSheetMissing } as const;
  const hasSheet = (values: Values) => Boolean(values[SHEET]) || reuses(order, SHEET, values);

  const check = (values: Values) => {
    const { technical_review_notes } = values;
    const status = approve ? 'technically_approved' : 'technically_rejected';
    const review = { status, technical_review_notes, version: order.version };
    const checked = checkInput(technicalReviewInput, review);
    return approve ? withLaterSheet(checked, sheet, values) : checked;
  };

  return (
    <StepDialog
      order={order}
      {...verdict.dialog}
      toastFailure
      verb="reviewTechnical"
      defaultValues={{
        technical_review_notes: approve ? APPROVAL_NOTES : '',
        [SHEET]: null,
        reuse_sheet: false,
      }}
      check={check}
      isReady={(values) =>
        !approve || (hasSheet(values) && !stoppedByHold('reviewTechnical', order.hold))
      }
    >
      <EarlierRejections orderId={order.id} />
      <OrderSummary
        order={order}
        files={['order_file', 'sales_file']}
        opened={verdict.isReading ? 'order_file' : undefined}
      />
      <ReviewQuestions order={order} owner={order.owner} />
      <VerdictInputs
        verdict={verdict}
        source="technical_review_notes"
        label="审核意见"
        approvalNotes={APPROVAL_NOTES}
      >
        <LaterSheetInput order={order} field={SHEET} hint={sheet.missing} />
      </VerdictInputs>
    </StepDialog>
  );
}
