import { Button } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useOpenDialog } from './DialogHost';

interface Props extends ButtonProps {
  dialog: ReactNode;
}

export function DialogButton({ dialog, ...button }: Props) {
  const open = useOpenDialog();
  return <Button size="small" {...button} onClick={() => open(dialog)} />;
}
