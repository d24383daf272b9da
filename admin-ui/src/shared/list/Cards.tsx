import { Box, Stack } from '@mui/material';
import { createContext } from 'react';
import type { ReactNode } from 'react';
import { RecordsIterator } from 'react-admin';
import { FactList } from '@/shared/ui/Facts';

export type CardPart = 'title' | 'badge' | 'lead' | 'fact' | 'actions';

/** The part of a card that is being drawn. Each `Col` shows in its own part only. */
export const CardPartContext = createContext<CardPart | undefined>(undefined);

const line = { alignItems: 'center', flexWrap: 'wrap', gap: 1 };

/** What a table's columns become on a phone. */
export function Cards({ label, children }: { label: string; children: ReactNode }) {
  const part = (name: CardPart) => <CardPartContext value={name}>{children}</CardPartContext>;
  return (
    <Box component="ul" aria-label={label} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      <RecordsIterator>
        <Stack
          component="li"
          spacing={1.25}
          sx={{ p: 1.75, '& + li': { borderTop: 1, borderColor: 'divider' } }}
        >
          <Stack direction="row" sx={{ ...line, gap: 0.75 }}>
            <Stack
              direction="row"
              sx={{ flex: '1 1 55%', alignItems: 'center', gap: 1, fontSize: 15, fontWeight: 600 }}
            >
              {part('title')}
            </Stack>
            {part('badge')}
          </Stack>
          <Stack
            direction="row"
            sx={{ flexWrap: 'wrap', columnGap: 2, fontWeight: 500, '&:empty': { display: 'none' } }}
          >
            {part('lead')}
          </Stack>
          <FactList inline>{part('fact')}</FactList>
          <Stack
            direction="row"
            sx={{
              ...line,
              '& > .MuiButton-root': { flex: '1 1 auto' },
              '&:empty': { display: 'none' },
            }}
          >
            {part('actions')}
          </Stack>
        </Stack>
      </RecordsIterator>
    </Box>
  );
}
