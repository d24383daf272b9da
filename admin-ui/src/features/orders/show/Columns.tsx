import { Box } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  shares: [number, number];
  /** The two cards are made equally tall. */
  even?: boolean;
  children: ReactNode;
}

/** Two columns where there is room, and one below the other where there is not. */
export const Columns = ({ shares, even, children }: Props) => (
  <Box
    sx={{
      display: 'grid',
      gridTemplateColumns: {
        xs: 'minmax(0, 1fr)',
        lg: shares.map((share) => `minmax(0, ${share}fr)`).join(' '),
      },
      gap: 2,
      alignItems: even ? 'stretch' : 'start',
      '& > :only-child': { gridColumn: '1 / -1' },
    }}
  >
    {children}
  </Box>
);
