import { Button, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { useCanOpen } from '@/domain/pages/PagesContext';
import { PATHS } from '@/domain/pages/paths';

const ACTIONS = [
  { label: '创建订单', to: PATHS.newOrder },
  { label: '查看订单', to: PATHS.orders },
  { label: '审核订单', to: PATHS.technicalReview },
];

export function QuickActions() {
  const canOpen = useCanOpen();
  return (
    <Stack component="section" aria-label="快捷操作" direction="row" spacing={1}>
      {ACTIONS.filter(({ to }) => canOpen(to)).map(({ label, to }) => (
        <Button
          key={to}
          component={Link}
          to={to}
          variant={to === PATHS.newOrder ? 'contained' : 'outlined'}
        >
          {label}
        </Button>
      ))}
    </Stack>
  );
}
