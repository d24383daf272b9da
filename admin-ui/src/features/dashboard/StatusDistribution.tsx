import { Box, Link, Stack, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { ADMIN_COUNTS, keysOf } from '@contract';
import type { AdminStats } from '@contract';
import { listLink, PATHS } from '@/domain/pages/paths';
import { TONE_COLORS } from '@/shared/theme/palette';
import { Section } from '@/shared/ui/Section';
import { lookOfCount } from './counts';

/** Phases that share a tone get their own shade of it, so that neighbours can be told apart. */
const PHASE_COLORS: Record<Exclude<keyof typeof ADMIN_COUNTS, 'total_orders'>, string> = {
  pending_orders: '#f0c065',
  order_placement_pending_orders: TONE_COLORS.waiting.solid,
  rejected_orders: TONE_COLORS.danger.solid,
  approved_orders: '#93bcf0',
  in_production_orders: TONE_COLORS.active.solid,
  warehouse_orders: '#1c3f7a',
  completed_orders: TONE_COLORS.success.solid,
  cancelled_orders: TONE_COLORS.neutral.solid,
};

const percent = new Intl.NumberFormat('zh-CN', { style: 'percent', maximumFractionDigits: 1 });

export function StatusDistribution({ stats }: { stats: AdminStats }) {
  const phases = keysOf(PHASE_COLORS)
    .filter((phase) => stats[phase] > 0)
    .map((phase) => ({
      count: stats[phase],
      color: PHASE_COLORS[phase],
      caption: `${lookOfCount(ADMIN_COUNTS[phase]).label} ${percent.format(stats[phase] / stats.total_orders)}`,
      to: listLink(PATHS.orders, ADMIN_COUNTS[phase]),
    }));

  return (
    <Section title="订单状态分布">
      {phases.length === 0 && <Typography color="textSecondary">还没有订单</Typography>}
      <Stack aria-hidden direction="row" sx={{ gap: '2px', borderRadius: 1, overflow: 'hidden' }}>
        {phases.map(({ count, color, caption, to }) => (
          <Box
            key={to}
            title={caption}
            sx={{ flex: count, minWidth: 4, height: 16, bgcolor: color }}
          />
        ))}
      </Stack>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: '4px 20px' }}>
        {phases.map(({ color, caption, to }) => (
          <Link
            key={to}
            component={RouterLink}
            to={to}
            variant="body2"
            color="textPrimary"
            sx={{ display: 'flex', alignItems: 'center', gap: 0.75, minHeight: 24 }}
          >
            <Box sx={{ width: 10, height: 10, borderRadius: '2px', bgcolor: color }} />
            {caption}
          </Link>
        ))}
      </Stack>
    </Section>
  );
}
