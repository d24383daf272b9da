import type { CommentInput } from '@contract';
import { orderCommand } from '@/shared/api/verbs';

export const commentVerbs = {
  addComment: orderCommand<CommentInput & { files?: File[] }>('post', 'comments'),
  dismissMention: orderCommand('post', 'dismiss-mention'),
};
