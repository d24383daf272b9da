import { Button, IconButton } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import type { ReactElement } from 'react';
import { useIsPhone } from '@/shared/ui/useIsPhone';

interface Props extends Pick<
  ButtonProps,
  'onClick' | 'loading' | 'aria-expanded' | 'aria-haspopup'
> {
  label: string;
  icon: ReactElement;
}

/** A button of a list's toolbar. A phone shows only its icon, so that the toolbar is one row. */
export function ToolButton({ label, icon, ...button }: Props) {
  const color = button['aria-expanded'] ? 'primary' : 'secondary';
  return useIsPhone() ? (
    <IconButton {...button} color={color} aria-label={label} title={label}>
      {icon}
    </IconButton>
  ) : (
    <Button {...button} color={color} startIcon={icon} loadingPosition="start">
      {label}
    </Button>
  );
}
