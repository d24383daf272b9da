import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Two columns where there is room, and one below the other where there is not. */
export const Columns = ({
  shares,
  children,
}: {
  shares: [number, number];
  children: ReactNode;
}) => (
  <Box
    sx={{
      display: 'grid',
      gridTemplateColumns: {
        xs: 'minmax(0, 1fr)',
        lg: shares.map((share) => `minmax(0, ${share}fr)`).join(' '),
      },
      gap: 2,
      alignItems: 'start',
      '& > :only-child': { gridColumn: '1 / -1' },
    }}
  >
    {children}
  </Box>
);
