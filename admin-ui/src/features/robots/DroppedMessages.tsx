import { Box, Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { EVENT_TYPE } from '@contract';
import type { Robot } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { useCommand } from '@/shared/api/useCommand';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { ButtonFooter, DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { formatDateTime } from '@/shared/text/dates';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';

function DroppedDialog({ robot }: { robot: Robot }) {
  const query = useVerbQuery('getDroppedMessages', { id: robot.id });
  const messages = query.data;
  const clear = useCommand('clearDroppedMessages', {
    success: '记录已清除',
    failure: '清除记录失败',
    toastFailure: true,
    onSuccess: useClose(),
  });
  const newest = messages?.[0];
  return (
    <DialogFrame title="没有送达的消息" subtitle={robot.name}>
      <DialogBody>
        <Typography color="textSecondary">
          这些消息不会再发送，订单本身不受影响。如有需要，请另行通知相关同事。
        </Typography>
        <LoadFailure query={query} whatFailed="读取记录失败" />
        {query.isPending && <Loading />}
        {messages?.map(({ id, event, order_id, order_number, created_at, reason }) => (
          <Box key={id}>
            <Link component={RouterLink} to={order_id ? PATHS.order(order_id) : PATHS.customers}>
              {order_number}
            </Link>{' '}
            {EVENT_TYPE[event].label}
            <Typography variant="body2" color="textSecondary">
              {formatDateTime(created_at)} · {reason}
            </Typography>
          </Box>
        ))}
        {newest && messages.length < robot.dropped && (
          <Typography color="textSecondary">
            另有更早的 {robot.dropped - messages.length} 条没有列出，会一并清除。
          </Typography>
        )}
      </DialogBody>
      {newest && (
        <ButtonFooter
          loading={clear.isPending}
          onClick={() => void clear.run({ id: robot.id, through: newest.id })}
        >
          知道了，清除记录
        </ButtonFooter>
      )}
    </DialogFrame>
  );
}

export const DroppedMessages = ({ robot }: { robot: Robot }) =>
  robot.dropped > 0 && (
    <Box>
      <DialogButton
        color="error"
        variant="outlined"
        sx={{ mt: 0.5 }}
        dialog={<DroppedDialog robot={robot} />}
      >
        {robot.dropped} 条消息没有送达
      </DialogButton>
    </Box>
  );
