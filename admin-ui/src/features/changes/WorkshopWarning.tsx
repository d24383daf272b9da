import { Alert, AlertTitle, Box, Button, Stack } from '@mui/material';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Order, QueueRow } from '@contract';
import { SHORT_ROWS } from '@/domain/api/workflowLists';
import { ActionButtons } from '@/domain/orders/ActionButtons';
import { OrderLink } from '@/domain/orders/cells';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { TONE_COLORS } from '@/shared/theme/palette';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { WarningList } from './WarningList';

const FIRST_WARNED = { ...SHORT_ROWS, changed: 'true', page_size: 3 } as const;

const frameStyle = {
  flexShrink: 0,
  border: 1,
  borderColor: TONE_COLORS.waiting.solid,
  '& .MuiAlert-message': { flex: 1, overflow: 'visible' },
};

const titleStyle = { fontWeight: 600, mt: 0, display: 'flex', justifyContent: 'space-between' };

interface WarningProps {
  title: string;
  /** Shows only the title until the user opens it. */
  folds?: boolean;
  children: ReactNode;
}

function Warning({ title, folds, children }: WarningProps) {
  const [isOpened, setIsOpened] = useState(false);
  const isOpen = isOpened || !folds;
  return (
    <Alert
      severity="warning"
      role="region"
      aria-label="变更提醒"
      sx={[frameStyle, !!folds && { py: 0.25, px: 1.25 }]}
    >
      <AlertTitle sx={[titleStyle, !isOpen && { mb: 0 }]}>
        {title}
        {folds && (
          <Button
            aria-expanded={isOpen}
            onClick={() => setIsOpened(!isOpen)}
            sx={{ my: -1.5, mr: -1, p: 0 }}
          >
            {isOpen ? '收起' : '查看'}
          </Button>
        )}
      </AlertTitle>
      {isOpen && <Stack spacing={1.25}>{children}</Stack>}
    </Alert>
  );
}

const OrderWarnings = ({ order, heading }: { order: Order | QueueRow; heading?: ReactNode }) => (
  <Stack
    role="group"
    aria-label={order.order_number}
    direction="row"
    sx={{
      alignItems: 'center',
      flexWrap: 'wrap',
      gap: 1,
      '& > button': { flexGrow: { xs: 1, sm: 0 } },
    }}
  >
    <Box sx={{ flex: '1 1 260px' }}>
      {heading}
      <WarningList order={order} />
    </Box>
    <ActionButtons order={order} actions={['acknowledgeChange']} />
  </Stack>
);

export const WorkshopWarning = ({ order }: { order: Order }) =>
  order.change_warnings.length > 0 && (
    <Warning title="订单有变更，等待生产管理员确认">
      <OrderWarnings order={order} />
    </Warning>
  );

/** Every order with a change that the warehouse has yet to acknowledge, whatever its queue. */
export function WorkshopWarnings() {
  const query = useVerbQuery('getChangedOrders', FIRST_WARNED, { pollMs: POLL_MS });
  const isPhone = useIsPhone();
  if (!query.data) return <LoadFailure query={query} whatFailed="获取变更提醒失败" />;
  const { count, results } = query.data;
  if (count === 0) return null;
  return (
    <Warning title={`${count} 个订单有变更，请核对后确认`} folds={isPhone}>
      {results.map((order) => (
        <OrderWarnings
          key={order.id}
          order={order}
          heading={
            <>
              <OrderLink order={order} /> {order.project_name}
            </>
          }
        />
      ))}
      {count > results.length && <div>还有 {count - results.length} 个，确认后依次显示。</div>}
    </Warning>
  );
}
