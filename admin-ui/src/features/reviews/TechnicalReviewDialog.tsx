import { checkInput, FILE_MESSAGES, technicalReviewInput } from '@contract';
import { fileInputProblem, withExtras } from '@/shared/form/checks';
import { FileInput } from '@/shared/form/FileInput';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderSummary } from '@/shared/orders/OrderSummary';
import { reviewTexts, VerdictNotes } from '@/shared/orders/verdict';
import { StepDialog } from '@/shared/orders/StepDialog';

interface Values {
  technical_review_notes: string;
  technical_cutting_sheet: File | null;
}

const SHEET = 'technical_cutting_sheet';

export function TechnicalReviewDialog({
  order,
  approve,
  onClose,
}: OrderDialogProps & { approve: boolean }) {
  const check = ({ technical_review_notes, [SHEET]: sheet }: Values) =>
    withExtras(
      checkInput(technicalReviewInput, {
        status: approve ? 'technically_approved' : 'technically_rejected',
        technical_review_notes,
        version: order.version,
      }),
      { [SHEET]: sheet ?? undefined },
      {
        [SHEET]: fileInputProblem(
          SHEET,
          sheet,
          approve ? FILE_MESSAGES.technicalSheetMissing : undefined,
        ),
      },
    );

  return (
    <StepDialog
      order={order}
      onClose={onClose}
      {...reviewTexts('技术审核', approve)}
      width="md"
      verb="reviewTechnical"
      defaultValues={{
        technical_review_notes: approve ? '技术审核通过，可以下单' : '',
        [SHEET]: null,
      }}
      check={check}
      isReady={(values) => !approve || Boolean(values[SHEET])}
    >
      <OrderSummary order={order} files={['order_file', 'sales_file']} />
      {approve && <FileInput source={SHEET} required hint={FILE_MESSAGES.technicalSheetMissing} />}
      <VerdictNotes source="technical_review_notes" label="审核意见" approve={approve} />
    </StepDialog>
  );
}
