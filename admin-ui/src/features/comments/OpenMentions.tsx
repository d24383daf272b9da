import { Alert, AlertTitle, Button, Stack } from '@mui/material';
import type { Order } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useCommand } from '@/shared/api/useCommand';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { displayName } from '@/shared/text/describe';
import { CommentButton } from './CommentButton';
import { CommentList } from './CommentList';

const wide = { '& .MuiAlert-message': { flex: 1, minWidth: 0 } };

function MyMention({ order, mention }: { order: Order; mention: Order['open_mentions'][number] }) {
  const { data: events = [] } = useVerbQuery('getOrderEvents', { id: order.id });
  const questions = events.filter(
    ({ created_at, mentions }) =>
      created_at >= mention.created_at && mentions.some(({ id }) => id === mention.user.id),
  );
  const dismiss = useCommand('dismissMention', {
    success: '已从待办中移除',
    failure: '移除待办失败',
    toastFailure: true,
  });
  const last = questions.at(-1);
  const asker = last?.actor ?? mention.by;
  const isRejection = last?.type === 'change_rejected';
  return (
    <Alert
      severity={isRejection ? 'error' : 'info'}
      role="region"
      aria-label="待回复的留言"
      sx={wide}
    >
      <AlertTitle sx={{ fontWeight: 600 }}>
        {isRejection ? '变更申请被拒绝，订单保持原样' : `${displayName(asker)}在留言里提到了您`}
      </AlertTitle>
      <CommentList comments={questions} />
      <Stack direction="row" spacing={1} sx={{ mt: 1, '& > *': { flexGrow: { xs: 1, sm: 0 } } }}>
        <CommentButton order={order} to={asker} variant="contained">
          回复
        </CommentButton>
        <Button
          size="small"
          loading={dismiss.isPending}
          onClick={() => void dismiss.run({ id: order.id })}
        >
          知道了，不用回复
        </Button>
      </Stack>
    </Alert>
  );
}

/** What this user was asked on the order, and who else still owes a reply. */
export function OpenMentions({ order }: { order: Order }) {
  const { id } = useCurrentUser();
  const mine = order.open_mentions.find(({ user }) => user.id === id);
  const { data: staff = [] } = useVerbQuery('getColleagues', undefined);
  // Nobody should wait for a person who has left.
  const others = order.open_mentions.filter(
    ({ user }) => user.id !== id && staff.some((colleague) => colleague.id === user.id),
  );
  return (
    <>
      {mine && <MyMention order={order} mention={mine} />}
      {others.length > 0 && (
        <Alert severity="info" role="note">
          等待{others.map(({ user }) => displayName(user)).join('、')}回复留言
        </Alert>
      )}
    </>
  );
}
