import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, ButtonBase, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import type { OrderTab, TodoGroup, TodoKind } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { formatDateTime } from '@/shared/text/dates';
import { COLORS } from '@/shared/theme/palette';
import { Badge } from '@/shared/ui/badges';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { DIRECT_KINDS, isDirect } from './directKinds';
import { describeWait } from './waitingTime';

const TodoDialog = lazyDialog('待办', () => import('./TodoDialog'));

/** A phone shows only this many, so that the next kind of to-do starts on its first screen. */
const SHOWN_ON_PHONE = 3;

/** A step's own button is above the order's tabs. These to-dos also open what they are about. */
const TAB_OF_TODO: Partial<Record<TodoKind, OrderTab>> = {
  decideOutbound: 'batches',
  resubmitOutbound: 'batches',
  confirmSheets: 'files',
  recountDoors: 'doors',
  collectInstalment: 'money',
  reply: 'history',
  readApproval: 'history',
};

const line = {
  display: 'flex',
  width: '100%',
  gap: 1,
  minHeight: { xs: 54, sm: 46 },
  px: 1.5,
  py: 0.5,
  textAlign: 'left',
  '&:hover': { bgcolor: 'action.hover' },
};

interface LineProps {
  kind: TodoGroup['kind'];
  item: TodoGroup['items'][number];
  now: number;
}

function TodoLine({ kind, item, now }: LineProps) {
  const { order_id, order_number, project_name, since } = item;
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', borderTop: 1, borderColor: 'divider' }}>
      <ButtonBase
        component={Link}
        to={PATHS.order(order_id, TAB_OF_TODO[kind])}
        sx={{ ...line, minWidth: 0 }}
      >
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography noWrap title={project_name}>
            {project_name}
          </Typography>
          <Typography noWrap variant="caption" component="div" color="textSecondary">
            {order_number} ·{' '}
            <span title={`${formatDateTime(since)} 起`}>{describeWait(since, now)}</span>
          </Typography>
        </Box>
      </ButtonBase>
      {isDirect(kind) && (
        <DialogButton
          variant="outlined"
          aria-label={`${DIRECT_KINDS[kind]} ${project_name}`}
          dialog={<TodoDialog kind={kind} item={item} />}
          sx={{ flex: 'none', minWidth: 52, mr: 1.5 }}
        >
          {DIRECT_KINDS[kind]}
        </DialogButton>
      )}
    </Box>
  );
}

/** Shows one kind of to-do. Its heading opens the whole queue, and each line an order or its step. */
export function TodoCard({ group, now }: { group: TodoGroup; now: number }) {
  const { kind, label, count, link, items } = group;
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
      {shown.map((item, index) => (
        // An order with two waiting batches is listed twice.
        <TodoLine key={`${item.order_id} ${index}`} kind={kind} item={item} now={now} />
      ))}
    </Box>
  );
}
