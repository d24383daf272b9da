import type { ButtonProps } from '@mui/material';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';

const ReissueSlipsDialog = lazyDialog('登录条', () => import('./ReissueSlipsDialog'));

/** It draws nothing once everyone has signed in. */
export function ReissueSlipsButton(button: ButtonProps) {
  const newcomers = useVerbQuery('getNewcomers', undefined).data?.users ?? [];
  if (newcomers.length === 0) return null;
  return (
    <DialogButton
      size="medium"
      variant="outlined"
      {...button}
      dialog={<ReissueSlipsDialog newcomers={newcomers} />}
    >
      补打登录条
    </DialogButton>
  );
}
