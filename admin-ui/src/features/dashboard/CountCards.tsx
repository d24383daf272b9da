import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Five cards to a line, or two on a phone. */
export const CountCards = ({ label, children }: { label: string; children: ReactNode }) => (
  <Box
    component="section"
    aria-label={label}
    sx={{
      display: 'grid',
      gridTemplateColumns: { xs: 'repeat(2, 1fr)', sm: 'repeat(5, 1fr)' },
      gap: { xs: 1, md: 1.5 },
    }}
  >
    {children}
  </Box>
);
