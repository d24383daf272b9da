import { Stack, Typography } from '@mui/material';
import { FILE_FIELD } from '@contract';
import type { OutboundBatch } from '@contract';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { DownloadButton } from '@/shared/files/FileLink';
import { FilePreview } from '@/shared/files/FilePreview';
import { batchFile } from '@/shared/orders/storedFiles';
import type { BatchFileField } from '@/shared/orders/storedFiles';

interface Props {
  batch: OutboundBatch;
  field?: BatchFileField;
}

export function ViewDocumentButton({ batch, field = 'outbound_file' }: Props) {
  const file = batchFile(batch, field);
  const { label } = FILE_FIELD[field];
  if (!file) return null;
  const viewer = (close: () => void) => (
    <DialogFrame
      title={label}
      subtitle={`${batch.order.order_number} · ${batch.batch_number}`}
      width="md"
      onClose={close}
    >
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
    </DialogFrame>
  );
  return <DialogButton dialog={viewer}>查看{label}</DialogButton>;
}
