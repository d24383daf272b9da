import { Dialog } from '@mui/material';
import type { ReactNode } from 'react';

/** Hides the page and its dialogs without unmounting them, so that their forms keep their input. */
export const Cover = ({ label, children }: { label: string; children: ReactNode }) => (
  <Dialog
    open
    fullScreen
    transitionDuration={0}
    slotProps={{ paper: { 'aria-label': label, sx: { display: 'block', borderRadius: 0 } } }}
  >
    {children}
  </Dialog>
);
