import { checkInput, FILE_MESSAGES, technicalReviewInput } from '@contract';
import { fileInputProblem, withExtras } from '@/shared/form/checks';
import { FileInput } from '@/shared/form/FileInput';
import { FormDialog } from '@/shared/form/FormDialog';
import { frameFor } from '@/shared/orders/orderDialog';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { OrderSummary } from '@/shared/orders/OrderSummary';
import { useReviewCommand, verdictLook, VerdictNotes } from '@/shared/orders/verdict';

interface Values {
  technical_review_notes: string;
  technical_cutting_sheet: File | null;
}

const SHEET = 'technical_cutting_sheet';

export function TechnicalReviewDialog(props: OrderDialogProps & { approve: boolean }) {
  const { order, approve } = props;
  const look = verdictLook('技术审核', approve);
  const command = useReviewCommand('reviewTechnical', '技术审核', props);

  const check = ({ technical_review_notes, [SHEET]: sheet }: Values) =>
    withExtras(
      checkInput(technicalReviewInput, {
        status: approve ? 'technically_approved' : 'technically_rejected',
        technical_review_notes,
        version: order.version,
      }),
      { id: order.id, [SHEET]: sheet ?? undefined },
      {
        [SHEET]: fileInputProblem(
          SHEET,
          sheet,
          approve ? FILE_MESSAGES.technicalSheetMissing : undefined,
        ),
      },
    );

  return (
    <FormDialog
      {...frameFor(props)}
      {...look}
      width="md"
      command={command}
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
    </FormDialog>
  );
}
