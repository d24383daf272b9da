import { checkInput, FILE_MESSAGES, stoppedByHold, technicalReviewInput } from '@contract';
import { EarlierRejections } from '@/domain/orders/EarlierRejections';
import { FileInput } from '@/domain/orders/FileInput';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OrderSummary } from '@/domain/orders/OrderSummary';
import { StepDialog } from '@/domain/orders/StepDialog';
import { useVerdict, VerdictInputs } from '@/domain/orders/verdict';
import type { VerdictDialogProps } from '@/domain/orders/verdict';
import { withFile } from '@/domain/orders/withFile';
import { ReviewQuestions } from '@/features/comments';

interface Values {
  technical_review_notes: string;
  technical_cutting_sheet: File | null;
}

const SHEET = 'technical_cutting_sheet';
const APPROVAL_NOTES = '技术审核通过，可以下单';

export function TechnicalReviewDialog({ order, ...props }: OrderDialogProps & VerdictDialogProps) {
  const verdict = useVerdict('技术审核', props);
  const { approve } = verdict;

  const check = ({ technical_review_notes, [SHEET]: sheet }: Values) => {
    const status = approve ? 'technically_approved' : 'technically_rejected';
    const review = { status, technical_review_notes, version: order.version };
    const checked = checkInput(technicalReviewInput, review);
    return approve ? withFile(checked, SHEET, sheet, FILE_MESSAGES.technicalSheetMissing) : checked;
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
      }}
      check={check}
      isReady={(values) =>
        !approve || (Boolean(values[SHEET]) && !stoppedByHold('reviewTechnical', order.hold))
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
        <FileInput source={SHEET} required hint={FILE_MESSAGES.technicalSheetMissing} />
      </VerdictInputs>
    </StepDialog>
  );
}
