import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import { IconButton, Stack, Typography } from '@mui/material';
import { FILE_FIELD } from '@contract';
import type { BatchDialogProps } from '@/domain/orders/orderDialog';
import { batchFile } from '@/domain/orders/storedFiles';
import type { BatchFileField } from '@/domain/orders/storedFiles';
import { WithheldSalesFile } from '@/domain/orders/WithheldSalesFile';
import { BatchRowDialog } from '@/domain/queues/RowDialog';
import type { BatchRow } from '@/domain/queues/RowDialog';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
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
      {file ? (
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
      ) : (
        <DialogBody>
          <WithheldSalesFile field={field} />
        </DialogBody>
      )}
    </DialogFrame>
  );
}

interface Props {
  batch: BatchRow;
  field?: BatchFileField;
  /** Draws only an icon, to stand beside the batch's number. */
  asIcon?: boolean;
}

export function ViewDocumentButton({ batch, field = 'outbound_file', asIcon }: Props) {
  const open = useOpenDialog();
  const { label } = FILE_FIELD[field];
  if (!batch[`${field}_name`]) return null;
  const viewer = (
    <BatchRowDialog row={batch} title={label}>
      {(whole) => <DocumentDialog batch={whole} field={field} />}
    </BatchRowDialog>
  );
  const name = `查看${label}`;
  if (!asIcon) return <DialogButton dialog={viewer}>{name}</DialogButton>;
  return (
    <IconButton
      size="small"
      color="primary"
      aria-label={name}
      title={name}
      onClick={() => open(viewer)}
      sx={{ my: { xs: -1.5, sm: -0.5 } }}
    >
      <DescriptionOutlined fontSize="small" />
    </IconButton>
  );
}
