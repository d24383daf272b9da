import { Alert, AlertTitle, Button, Stack } from '@mui/material';
import type { OpenMention, Order, OrderEvent } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useCommand } from '@/shared/api/useCommand';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { displayName } from '@/shared/text/describe';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { CommentButton } from './CommentButton';
import { CommentList } from './CommentList';
import { useOwnMentions } from './useOwnMentions';

const wide = { '& .MuiAlert-message': { flex: 1, minWidth: 0 } };

const namesOf = (people: OpenMention['user'][]) =>
  [...new Map(people.map((person) => [person.id, displayName(person)])).values()].join('、');

const isBehind = (event: OrderEvent, { kind, addressee, created_at }: OpenMention) =>
  event.created_at >= created_at &&
  (kind === 'approval'
    ? event.type === 'change_approved'
    : event.mentions.some(({ id }) => id === addressee.id));

function headingOf(own: OpenMention[], events: OrderEvent[], userId: number) {
  const { type } = events.at(-1) ?? {};
  if (type === 'change_rejected') return ['error', '变更申请被拒绝，订单保持原样'] as const;
  if (type === 'change_approved') return ['success', '变更申请已通过，订单已修改'] as const;
  const others = own.map(({ addressee }) => addressee).filter(({ id }) => id !== userId);
  const askers = namesOf(
    events.filter(({ type }) => type === 'commented').map(({ actor }) => actor),
  );
  if (others.length > 0) return ['info', `给${namesOf(others)}的留言，现在请您回复`] as const;
  return ['info', `${askers || '同事'}在留言里提到了您`] as const;
}

function OwnMentions({ order, own, seen }: { order: Order; own: OpenMention[]; seen: number }) {
  const query = useVerbQuery('getEventsUpTo', { id: order.id, seen }, { keepsLast: true });
  const events = (query.data ?? []).filter((event) => own.some((one) => isBehind(event, one)));
  // Neither button may close a question whose text has not been loaded yet.
  const isShown = query.data !== undefined && !query.isPlaceholderData;
  const dismiss = useCommand('dismissMention', {
    success: '已从待办中移除',
    failure: '移除待办失败',
    toastFailure: true,
  });
  const [severity, heading] = headingOf(own, events, useCurrentUser().id);
  const asks = own.some(({ kind }) => kind === 'question');
  return (
    <Alert
      severity={severity}
      role="region"
      aria-label={asks ? '待回复的留言' : '已通过的变更申请'}
      sx={wide}
    >
      <AlertTitle sx={{ fontWeight: 600 }}>{heading}</AlertTitle>
      <CommentList comments={events} />
      {!isShown && <LoadFailure query={query} whatFailed="获取留言失败" />}
      <Stack direction="row" spacing={1} sx={{ mt: 1, '& > *': { flexGrow: { xs: 1, sm: 0 } } }}>
        {asks && (
          <CommentButton order={order} variant="contained" disabled={!isShown}>
            回复
          </CommentButton>
        )}
        <Button
          size="small"
          variant={asks ? 'text' : 'outlined'}
          disabled={!isShown}
          loading={dismiss.isPending}
          onClick={() => void dismiss.run({ id: order.id, seen })}
        >
          {asks ? '知道了，不用回复' : '知道了'}
        </Button>
      </Stack>
    </Alert>
  );
}

/** What this user was asked or told on the order, and who else still owes a reply. */
export function OpenMentions({ order }: { order: Order }) {
  const { own, seen, isActive } = useOwnMentions(order.open_mentions);
  const awaited = order.open_mentions
    .filter((one) => one.kind === 'question' && !own.includes(one))
    .map(({ user }) => user);
  const [present, gone] = [true, false].map((active) =>
    namesOf(awaited.filter(({ id }) => isActive(id) === active)),
  );
  return (
    <>
      {own.length > 0 && <OwnMentions order={order} own={own} seen={seen} />}
      {awaited.length > 0 && (
        <Alert severity="info" role="note">
          {[present && `等待${present}回复留言`, gone && `${gone}已停用，留言已转给管理员`]
            .filter(Boolean)
            .join('；')}
        </Alert>
      )}
    </>
  );
}
