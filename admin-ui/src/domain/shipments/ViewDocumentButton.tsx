import { Stack, Typography } from '@mui/material';
import { FILE_FIELD } from '@contract';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import { batchFile } from '@/domain/orders/storedFiles';
import type { BatchFileField } from '@/domain/orders/storedFiles';
import { BatchRowDialog } from '@/domain/queues/RowDialog';
import type { BatchRow } from '@/domain/queues/RowDialog';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { DownloadButton } from '@/shared/files/FileLink';
import { FilePreview } from '@/shared/preview/FilePreview';

function DocumentDialog({ batch, field }: BatchDialogProps & { field: BatchFileField }) {
  const file = batchFile(batch, field);
  return (
    <DialogFrame
      title={FILE_FIELD[field].label}
      subtitle={`${batch.order.order_number} · ${batch.batch_number}`}
      width="md"
    >
      {file && (
        <DialogBody>
          <Stack
            direction="row"
            spacing={1}
            sx={{ alignItems: 'center', justifyContent: 'space-between' }}
          >
            <Typography>{file.name}</Typography>
            <DownloadButton {...file} />
          </Stack>
          <FilePreview {...file} />
        </DialogBody>
      )}
    </DialogFrame>
  );
}

interface Props {
  batch: BatchRow;
  field?: BatchFileField;
}

export function ViewDocumentButton({ batch, field = 'outbound_file' }: Props) {
  const { label } = FILE_FIELD[field];
  if (!batch[`${field}_name`]) return null;
  const viewer = (
    <BatchRowDialog row={batch} title={label}>
      {(whole) => <DocumentDialog batch={whole} field={field} />}
    </BatchRowDialog>
  );
  return <DialogButton dialog={viewer}>查看{label}</DialogButton>;
}
