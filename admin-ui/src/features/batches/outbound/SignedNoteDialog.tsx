import { FILE_MESSAGES } from '@contract';
import { FileInput } from '@/domain/orders/FileInput';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import { StepDialog } from '@/domain/orders/StepDialog';
import { batchFile } from '@/domain/orders/storedFiles';
import { withFile } from '@/domain/orders/withFile';
import { BatchFacts } from '@/domain/stock/BatchFacts';
import { FileRow } from '@/shared/preview/FileRow';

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
