import { FILE_MESSAGES } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { FileRow } from '@/shared/files/FileCard';
import { fileInputProblem, withExtras } from '@/shared/form/checks';
import { FileInput } from '@/shared/form/FileInput';
import { FormDialog } from '@/shared/form/FormDialog';
import type { BatchDialogProps } from '@/shared/orders/orderDialog';
import { batchFile } from '@/shared/orders/storedFiles';
import { BatchFacts } from '@/shared/stock/BatchFacts';
import { describeOrder } from '@/shared/text/describe';

type Values = { signed_note: File | null };

export function SignedNoteDialog({ batch, onClose }: BatchDialogProps) {
  const current = batchFile(batch, 'signed_note');
  const command = useCommand('attachSignedNote', {
    success: '签收单已上传',
    failure: '上传签收单失败',
    onSuccess: onClose,
  });
  const check = ({ signed_note }: Values) =>
    withExtras(
      { data: { id: batch.id } },
      { signed_note: signed_note ?? undefined },
      {
        signed_note: fileInputProblem('signed_note', signed_note, FILE_MESSAGES.signedNoteMissing),
      },
    );

  return (
    <FormDialog
      title={current ? '更换签收单' : '上传签收单'}
      subtitle={describeOrder(batch.order)}
      submitLabel="上传"
      onClose={onClose}
      command={command}
      defaultValues={{ signed_note: null }}
      check={check}
    >
      <BatchFacts batch={batch} />
      {current && <FileRow file={current} caption="当前版本" />}
      <FileInput source="signed_note" required />
    </FormDialog>
  );
}
