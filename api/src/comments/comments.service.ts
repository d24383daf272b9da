import { Injectable } from '@nestjs/common';
import { EMPTY_COMMENT } from '../../contract';
import type { CommentInput } from '../../contract';
import type { Upload } from '../files/upload';
import { closeOwnMention, openMentions } from '../order-core/write/mentions';
import type { OrderChange } from '../order-core/write/order-change';
import { OrderWriter } from '../order-core/write/order-writer';
import type { Requester } from '../users/requester';
import { badField } from '../platform/refusal';
import { loadActiveStaff } from '../users/directory';
import { WRITE_KIND } from '../users/write-kinds';

async function requireActive({ transaction }: OrderChange, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const staff = await loadActiveStaff(transaction);
  if (ids.every((id) => staff.some((colleague) => colleague.id === id))) return;
  throw badField('mention_ids', '要提醒的同事不存在或已停用，请重新选择');
}

@Injectable()
export class CommentsService {
  constructor(private readonly writer: OrderWriter) {}

  add(actor: Requester, id: number, { text, mention_ids = [] }: CommentInput, files: Upload[]) {
    if (!text && files.length === 0) throw badField('text', EMPTY_COMMENT);
    const asked = mention_ids.filter((userId) => userId !== actor.id);
    return this.writer.annotate(actor, id, async (change) => {
      await requireActive(change, asked);
      closeOwnMention(change);
      openMentions(change, asked);
      await change.attachBeside('comment_file', files);
      change.log('commented', { notes: text, ...(asked.length > 0 && { mention_ids: asked }) });
    });
  }

  /** With no open mention it changes nothing, as when a second tab has already dismissed it. */
  dismiss(actor: Requester, id: number) {
    return this.writer.annotate(actor, id, (change) => {
      closeOwnMention(change);
      change.batchId = WRITE_KIND.dismissMention.code;
    });
  }
}
