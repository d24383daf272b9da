import { Box } from '@mui/material';
import type { ComponentProps } from 'react';
import { MoneyFigures } from './MoneyFigures';

/** The band of totals between a report's filters and its rows. */
export const ReportTotals = (figures: ComponentProps<typeof MoneyFigures>) => (
  <Box sx={{ px: 2, py: 1.5, borderBottom: 1, borderColor: 'divider' }}>
    <MoneyFigures {...figures} />
  </Box>
);
