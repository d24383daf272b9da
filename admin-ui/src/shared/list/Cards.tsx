import { Box } from '@mui/material';
import { createContext } from 'react';
import type { ReactNode } from 'react';
import { RecordsIterator } from 'react-admin';

/**
 * A `fact` has its label and a `plain` one speaks for itself. `actions` fill the card's last row,
 * while an `aside` stands beside the facts, to spare that row.
 */
export type CardPart = 'title' | 'badge' | 'lead' | 'plain' | 'fact' | 'aside' | 'actions';

/** The part of a card that is being drawn. Each `Col` shows in its own part only. */
export const CardPartContext = createContext<CardPart | undefined>(undefined);

const row = { display: 'flex', alignItems: 'center', gap: 1, '&:empty': { display: 'none' } };
const flowing = { ...row, flexWrap: 'wrap', alignItems: 'baseline', gap: '2px 14px' };

const cardStyle = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 0.75,
  px: 1.5,
  py: 1.25,
  '& + li': { borderTop: 1, borderColor: 'divider' },
};

/** One of the short facts that follow each other across a card. */
export const CardFact = ({ label, children }: { label?: string; children: ReactNode }) => (
  <Box sx={{ ...row, alignItems: 'baseline', gap: 0.75, minWidth: 0 }}>
    {label && (
      <Box component="span" sx={{ color: 'text.secondary', flexShrink: 0 }}>
        {label}
      </Box>
    )}
    <Box sx={{ minWidth: 0, whiteSpace: 'pre-line' }}>{children}</Box>
  </Box>
);

/** What a table's columns become on a phone. */
export function Cards({ label, children }: { label: string; children: ReactNode }) {
  const part = (name: CardPart) => <CardPartContext value={name}>{children}</CardPartContext>;
  return (
    <Box component="ul" aria-label={label} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      <RecordsIterator>
        <Box component="li" sx={cardStyle}>
          <Box sx={{ ...row, alignItems: 'flex-start', flexWrap: 'wrap', gap: 0.75 }}>
            <Box sx={{ ...row, flex: '1 1 55%', fontSize: 15, fontWeight: 600 }}>
              {part('title')}
            </Box>
            {part('badge')}
          </Box>
          <Box sx={{ ...flowing, fontWeight: 500 }}>{part('lead')}</Box>
          <Box sx={row}>
            <Box sx={{ ...flowing, flex: 1, minWidth: 0, fontSize: 13 }}>
              {part('plain')}
              {part('fact')}
            </Box>
            <Box sx={{ ...row, gap: 0, my: -1.25, mr: -1 }}>{part('aside')}</Box>
          </Box>
          <Box sx={{ ...row, flexWrap: 'wrap', '& > .MuiButton-root': { flex: '1 1 auto' } }}>
            {part('actions')}
          </Box>
        </Box>
      </RecordsIterator>
    </Box>
  );
}
