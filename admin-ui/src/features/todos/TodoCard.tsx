import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, ButtonBase, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import type { TodoGroup } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { formatDateTime } from '@/shared/text/dates';
import { COLORS } from '@/shared/theme/palette';
import { Badge } from '@/shared/ui/badges';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { describeWait } from './waitingTime';

/** A phone shows only this many, so that the next kind of to-do starts on its first screen. */
const SHOWN_ON_PHONE = 3;

const line = {
  display: 'flex',
  width: '100%',
  gap: 1,
  minHeight: 46,
  px: 1.5,
  py: 0.5,
  textAlign: 'left',
  '&:hover': { bgcolor: 'action.hover' },
};

/** Shows one kind of to-do. Its heading opens the whole queue, and each line opens an order. */
export function TodoCard({ group, now }: { group: TodoGroup; now: number }) {
  const { label, count, link, items } = group;
  const shown = useIsPhone() ? items.slice(0, SHOWN_ON_PHONE) : items;
  return (
    <Box
      role="group"
      aria-label={label}
      sx={{ border: 1, borderColor: 'divider', borderRadius: 1, overflow: 'hidden', maxWidth: 560 }}
    >
      <ButtonBase component={Link} to={link} sx={{ ...line, pr: 0.75, bgcolor: COLORS.subtle }}>
        <Typography variant="h3">{label}</Typography>
        <Badge label={String(count)} tone="waiting" />
        <Typography color="primary" sx={{ display: 'flex', alignItems: 'center', ml: 'auto' }}>
          去处理
          <ChevronRight fontSize="small" />
        </Typography>
      </ButtonBase>
      {shown.map(({ order_id, order_number, project_name, since }, index) => (
        <ButtonBase
          // An order with two waiting batches is listed twice.
          key={`${order_id} ${index}`}
          component={Link}
          to={PATHS.order(order_id)}
          sx={{ ...line, borderTop: 1, borderColor: 'divider' }}
        >
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Typography noWrap title={project_name}>
              {project_name}
            </Typography>
            <Typography variant="caption" component="div" color="textSecondary">
              {order_number}
            </Typography>
          </Box>
          <Typography variant="body2" color="textSecondary" title={`${formatDateTime(since)} 起`}>
            {describeWait(since, now)}
          </Typography>
        </ButtonBase>
      ))}
    </Box>
  );
}
