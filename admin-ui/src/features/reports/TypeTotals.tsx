import { Box } from '@mui/material';
import { useListContext } from 'react-admin';
import { Figures } from '@/domain/stock/Figures';
import { PHONE_QUERY } from '@/shared/theme/theme';
import { figuresOf } from './report-sheets';
import type { FigureReaders } from './report-sheets';

const totalsStyle = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1,
  p: 1.5,
  borderBottom: 1,
  borderColor: 'divider',
  '& dl': { columnGap: 1 },
  '& dd': { whiteSpace: 'nowrap' },
  '& > div': {
    flex: '1 1 244px',
    maxWidth: { sm: 400 },
    px: 1.5,
    py: 1,
    borderRadius: 1,
    bgcolor: 'background.default',
  },
  '&:empty': { display: 'none' },
  // On a phone the totals read as one table, whose first row has the headings.
  [PHONE_QUERY]: {
    gap: 0,
    py: 1,
    bgcolor: 'background.default',
    '& > div': {
      display: 'grid',
      gridTemplateColumns: '74px 1fr',
      alignItems: 'end',
      flexBasis: '100%',
      p: 0,
      fontSize: 12,
    },
    '& dl': { columnGap: 0, textAlign: 'right' },
    '& dl dd': { fontSize: 14 },
    '& > div + div dt': { height: 0, overflow: 'hidden' },
  },
};

type OfType = { product_type_name: string; product_type_label: string };

/** The totals of all pages of the report around it, each product type by itself. */
export function TypeTotals<Total extends OfType>({ figures }: { figures: FigureReaders<Total> }) {
  const answer = useListContext().meta as { totals: Total[] } | undefined;
  return (
    <Box sx={totalsStyle}>
      {answer?.totals.map((total) => (
        <div
          key={total.product_type_name}
          role="group"
          aria-label={`${total.product_type_label}合计`}
        >
          <Box sx={{ fontWeight: 600, mb: 0.25 }}>{total.product_type_label}合计</Box>
          <Figures figures={figuresOf(figures, total)} />
        </div>
      ))}
    </Box>
  );
}
