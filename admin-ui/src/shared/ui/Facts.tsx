import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { textWidth } from '@/spreadsheets/text-width';

interface Props {
  /** Values by label. An empty one reads `-`; `false` leaves the fact out. */
  facts: Record<string, ReactNode>;
  /** One fact a line with its label beside it, rather than a grid with labels above. */
  inline?: boolean;
}

const GRID = {
  gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(auto-fill, minmax(168px, 1fr))' },
  gap: '12px 16px',
};
const LINES = {
  gridTemplateColumns: 'max-content minmax(0, 1fr)',
  gap: '6px 14px',
  alignItems: 'baseline',
  '& > div': { display: 'contents' },
};

/** Text too long for one cell of the grid takes two. */
const isLong = (value: ReactNode) => typeof value === 'string' && textWidth(value) > 24;

const FactList = ({ inline, children }: { inline?: boolean; children: ReactNode }) => (
  <Box component="dl" sx={{ display: 'grid', m: 0, ...(inline ? LINES : GRID) }}>
    {children}
  </Box>
);

const Fact = ({ label, value }: { label: string; value: ReactNode }) =>
  value !== false && (
    <div style={isLong(value) ? { gridColumn: 'span 2' } : undefined}>
      <Box component="dt" sx={{ color: 'text.secondary', fontSize: 13 }}>
        {label}
      </Box>
      <Box component="dd" sx={{ m: 0, whiteSpace: 'pre-line' }}>
        {(value ?? '') === '' ? '-' : value}
      </Box>
    </div>
  );

export const Facts = ({ facts, inline }: Props) => (
  <FactList inline={inline}>
    {Object.entries(facts).map(([label, value]) => (
      <Fact key={label} label={label} value={value} />
    ))}
  </FactList>
);
