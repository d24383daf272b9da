import { FILE_MESSAGES } from '@contract';
import { FileRow } from '@/shared/files/FileRow';
import { withFile } from '@/shared/form/checks';
import { FileInput } from '@/shared/form/FileInput';
import type { BatchDialogProps } from '@/shared/orders/orderDialog';
import { batchFile } from '@/shared/orders/storedFiles';
import { BatchFacts } from '@/shared/stock/BatchFacts';
import { StepDialog } from '@/shared/orders/StepDialog';

type Values = { signed_note: File | null };

export function SignedNoteDialog({ batch }: BatchDialogProps) {
  const current = batchFile(batch, 'signed_note');
  const check = ({ signed_note }: Values) =>
    withFile({ data: {} }, 'signed_note', signed_note, FILE_MESSAGES.signedNoteMissing);

  return (
    <StepDialog
      title={current ? '更换签收单' : '上传签收单'}
      order={batch.order}
      batch={batch}
      submitLabel="上传"
      verb="attachSignedNote"
      success="签收单已上传"
      failure="上传签收单失败"
      defaultValues={{ signed_note: null }}
      check={check}
    >
      <BatchFacts batch={batch} />
      {current && <FileRow file={current} caption="当前版本" />}
      <FileInput source="signed_note" required />
    </StepDialog>
  );
}
