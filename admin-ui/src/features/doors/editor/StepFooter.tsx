import { Box, Button, Stack } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { DialogFooter } from '@/shared/dialogs/DialogFrame';

interface Props extends ButtonProps {
  /** Says why the user cannot go on yet, or else what the button will accept. */
  status?: ReactNode;
  onBack?: () => void;
}

export const StepFooter = ({ status, onBack, ...button }: Props) => (
  <DialogFooter>
    <Stack
      direction="row"
      sx={{ alignItems: 'center', justifyContent: 'flex-end', flexWrap: 'wrap', gap: 1 }}
    >
      <Box role="status" sx={{ flex: '1 1 140px' }}>
        {status}
      </Box>
      {onBack && <Button onClick={onBack}>上一步</Button>}
      <Button variant="contained" {...button} />
    </Stack>
  </DialogFooter>
);
