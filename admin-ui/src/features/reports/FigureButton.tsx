import type { ComponentProps } from 'react';
import { DialogButton } from '@/shared/dialogs/DialogButton';

const asText = {
  minWidth: 32,
  mx: -0.75,
  px: 0.75,
  py: 0,
  justifyContent: 'flex-end',
  font: 'inherit',
  '@media print': { minHeight: 0, color: 'inherit' },
};

/** A figure that opens the rows that it counts. It takes its size from the text around it. */
export const FigureButton = (button: ComponentProps<typeof DialogButton>) => (
  <DialogButton {...button} sx={asText} />
);
