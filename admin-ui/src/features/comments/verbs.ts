import type { CommentInput, DismissalInput, OrderEvent } from '@contract';
import { orderCommand } from '@/domain/api/commands';
import { readAll } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

export const commentVerbs = {
  addComment: orderCommand<CommentInput & { files?: File[] }>('post', 'comments'),
  dismissMention: orderCommand<DismissalInput>('post', 'dismiss-mention'),
  /** The timeline. `seen` is not sent, but makes a new mention read it again. */
  getEventsUpTo: readAll<OrderEvent, ById<{ seen: number }>>('orders/:id/events/'),
};
