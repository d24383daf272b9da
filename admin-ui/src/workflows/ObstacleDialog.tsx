import { Alert, Button, Stack } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { DialogBody, DialogFooter, DialogFrame } from '../components/DialogFrame';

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
    <DialogFooter>
      <Stack sx={{ alignItems: { sm: 'flex-end' } }}>
        <Button variant="contained" onClick={frame.onClose}>
          知道了
        </Button>
      </Stack>
    </DialogFooter>
  </DialogFrame>
);
