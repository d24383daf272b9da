import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import type { BatchRow } from '@/domain/queues/RowDialog';
import { BatchButton, mayTake, mayTakeOwn } from '@/domain/shipments/BatchButton';
import { useCurrentUser } from '@/shared/api/currentUser';
import { lazyDialogsOf } from '@/shared/dialogs/lazyDialog';

const dialog = lazyDialogsOf(() => import('./batchDialogs'));
const ResubmitBatchDialog = dialog('重新提交', 'ResubmitBatchDialog');
const SignedNoteDialog = dialog('签收单', 'SignedNoteDialog');

export function ResubmitButton({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  return (
    <BatchButton
      batch={batch}
      label="重新提交"
      variant="contained"
      isOffered={(it) => !it.order.outbound_completed && mayTakeOwn(user, 'resubmitOutbound', it)}
      Dialog={ResubmitBatchDialog}
    />
  );
}

export function SignedNoteButton({ batch }: { batch: BatchRow }) {
  const user = useCurrentUser();
  return (
    <BatchButton
      batch={batch}
      label={batch.signed_note_name ? '更换签收单' : '上传签收单'}
      isOffered={(it) => mayTake(user, 'attachSignedNote', it)}
      Dialog={SignedNoteDialog}
    />
  );
}

export const PrintLink = ({ batch }: { batch: BatchRow }) => (
  <Button size="small" component={Link} to={PATHS.deliveryNote(batch.id)}>
    打印送货单
  </Button>
);
