import { Stack, Typography } from '@mui/material';
import type { OrderEvent } from '@contract';
import { CommentBody } from '@/domain/orders/CommentBody';
import { describeDeed } from '@/shared/text/describe';

export const CommentList = ({ comments }: { comments: OrderEvent[] }) => (
  <Stack spacing={1} sx={{ color: 'text.primary' }}>
    {comments.map((comment) => (
      <Stack key={comment.id} spacing={0.25}>
        <Typography variant="caption" color="textSecondary">
          {comment.type !== 'commented' && `${comment.label} · `}
          {describeDeed(comment.actor, comment.created_at)}
        </Typography>
        <CommentBody comment={comment} />
      </Stack>
    ))}
  </Stack>
);
