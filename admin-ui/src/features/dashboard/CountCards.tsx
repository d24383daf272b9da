import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { keysOf } from '@contract';
import type { CountFilter } from '@contract';
import { listLink, PATHS } from '@/domain/pages/paths';
import { StatCard } from '@/shared/ui/StatCard';
import { lookOfCount } from './counts';

interface Props<Count extends string> {
  label: string;
  showsLabel?: boolean;
  /** The order filter behind each count. */
  filters: Record<Count, CountFilter>;
  /** Undefined while they load. */
  counts: Record<NoInfer<Count>, number> | undefined;
  /** With this, the cards count only the orders that this user created. */
  userId?: number;
  /** Further cards. */
  children?: ReactNode;
}

/**
 * Draws five cards on a line, or two on a phone. Each opens a list of exactly the orders that it
 * counts.
 */
export function CountCards<Count extends string>(props: Props<Count>) {
  const { label, showsLabel, filters, counts, userId, children } = props;
  return (
    <Box
      component="section"
      aria-label={label}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'repeat(2, 1fr)', sm: 'repeat(5, 1fr)' },
        gap: { xs: 1, md: 1.5 },
      }}
    >
      {showsLabel && (
        <Typography variant="h2" sx={{ gridColumn: '1 / -1' }}>
          {label}
        </Typography>
      )}
      {keysOf(filters).map((name) => (
        <StatCard
          key={name}
          {...lookOfCount(filters[name])}
          value={counts?.[name]}
          to={listLink(PATHS.orders, { ...filters[name], ...(userId && { user_id: userId }) })}
        />
      ))}
      {children}
    </Box>
  );
}
