import { Stack, Typography } from '@mui/material';
import type { OutboundBatch } from '@contract';
import { DialogButton } from '../../components/DialogButton';
import { DialogBody, DialogFrame } from '../../components/DialogFrame';
import { DownloadButton, storedFile } from '../../components/FileLink';
import { FilePreview } from '../../components/FilePreview';

export const outboundDocument = (batch: OutboundBatch) =>
  storedFile(batch.outbound_file, batch.outbound_file_name);

export function ViewDocumentButton({ batch }: { batch: OutboundBatch }) {
  const file = outboundDocument(batch);
  if (!file) return null;
  const viewer = (close: () => void) => (
    <DialogFrame
      title="出库单"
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
  return <DialogButton dialog={viewer}>查看出库单</DialogButton>;
}
