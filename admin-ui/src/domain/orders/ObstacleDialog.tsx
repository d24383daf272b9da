import { Alert } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { ButtonFooter, DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';

interface Props extends Omit<ComponentProps<typeof DialogFrame>, 'children'> {
  obstacle: string;
  children?: ReactNode;
}

/** Says why a step cannot be taken yet, in place of its form. */
export const ObstacleDialog = ({ obstacle, children, ...frame }: Props) => (
  <DialogFrame {...frame}>
    <DialogBody>
      <Alert severity="warning">{obstacle}</Alert>
      {children}
    </DialogBody>
    <ButtonFooter onClick={useClose()}>知道了</ButtonFooter>
  </DialogFrame>
);
