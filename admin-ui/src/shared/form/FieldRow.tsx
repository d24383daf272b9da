import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Inputs side by side, or one under another where there is no room. */
export const FieldRow = ({ children }: { children: ReactNode }) => (
  <Box
    sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fit, minmax(230px, 1fr))' }}
  >
    {children}
  </Box>
);
