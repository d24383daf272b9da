import ChatOutlined from '@mui/icons-material/ChatOutlined';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import type { Person } from '@contract';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { CommentButton } from './CommentButton';
import type { CommentedOrder } from './CommentDialog';
import { CommentList } from './CommentList';

const SHOWN_AT_FIRST = 3;

const commentsOn = (id: number) => ({ id, types: ['commented' as const] });

/** An order's last comment, for a row that is decided together with others. */
export function LatestComment({ orderId }: { orderId: number }) {
  const { data = [] } = useVerbQuery('getEventsOfTypes', commentsOn(orderId));
  const latest = data.at(-1);
  return latest && <CommentList comments={[latest]} />;
}

/** Lets a reviewer ask `owner` without deciding, and read the answer without leaving the dialog. */
export function ReviewQuestions({ order, owner }: { order: CommentedOrder; owner: Person }) {
  const { data: comments = [] } = useVerbQuery('getEventsOfTypes', commentsOn(order.id), {
    pollMs: POLL_MS,
  });
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? comments : comments.slice(-SHOWN_AT_FIRST);
  return (
    <Box component="section" aria-label="留言">
      {shown.length < comments.length && (
        <Button size="small" onClick={() => setShowsAll(true)}>
          显示更早的 {comments.length - shown.length} 条留言
        </Button>
      )}
      <CommentList comments={shown} />
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1, mt: 0.5 }}>
        <CommentButton order={order} to={owner} variant="outlined" startIcon={<ChatOutlined />}>
          先问一下
        </CommentButton>
        <Typography variant="body2" color="textSecondary">
          有疑问不必拒绝，留言不影响审核
        </Typography>
      </Stack>
    </Box>
  );
}
