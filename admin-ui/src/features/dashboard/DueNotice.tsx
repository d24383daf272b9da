import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { DUE_STATE, keysOf } from '@contract';
import type { DueState } from '@contract';
import { useListCount } from '@/domain/api/useListCount';
import { listLink, PATHS } from '@/domain/pages/paths';
import { OVERVIEW_POLL } from './counts';

const useDueCount = (due: DueState) =>
  useListCount('orders/paginated', { due }, OVERVIEW_POLL) ?? 0;

/** Says how many of the factory's orders are late or nearly late. It draws nothing if none is. */
export function DueNotice() {
  const counts = { overdue: useDueCount('overdue'), due_soon: useDueCount('due_soon') };
  const states = keysOf(DUE_STATE).filter((due) => counts[due] > 0);
  if (states.length === 0) return null;
  return (
    <Alert
      severity="warning"
      role="note"
      sx={{ alignItems: 'center', py: 0, '& .MuiAlert-message': { py: 0.5 } }}
    >
      全厂交期：
      {states.map((due) => (
        <Button
          key={due}
          size="small"
          color="inherit"
          component={Link}
          to={`${listLink(PATHS.orders, { due })}&sort=due_date&order=ASC`}
          sx={{ textDecoration: 'underline', verticalAlign: 'baseline' }}
        >
          {DUE_STATE[due].label} {counts[due]}
        </Button>
      ))}
    </Alert>
  );
}
