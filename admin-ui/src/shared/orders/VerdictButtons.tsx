import type { ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { DialogButton } from '@/shared/dialogs/DialogButton';

interface Props extends Pick<ButtonProps, 'size'> {
  dialog: (approve: boolean, close: () => void) => ReactNode;
}

export const VerdictButtons = ({ size = 'small', dialog }: Props) => (
  <>
    <DialogButton
      size={size}
      variant="outlined"
      color="error"
      dialog={(close) => dialog(false, close)}
    >
      拒绝
    </DialogButton>
    <DialogButton size={size} variant="contained" dialog={(close) => dialog(true, close)}>
      通过
    </DialogButton>
  </>
);
