import { Injectable } from '@nestjs/common';
import { EMPTY_COMMENT } from '@contract';
import type { CommentInput, DismissalInput } from '@contract';
import type { Upload } from '@api/files/upload';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { badField } from '@api/platform/refusal';
import { loadActiveStaff } from '@api/users/members';
import type { Requester } from '@api/users/requester';
import { closeOwnMentions, openMentions } from './mentions';

async function whoIsActive({ transaction }: OrderWrite) {
  const staff = await loadActiveStaff(transaction);
  return (id: number) => staff.some((colleague) => colleague.id === id);
}

@Injectable()
export class CommentsService {
  constructor(private readonly writer: OrderWriter) {}

  /** A comment answers the questions that its writer has seen, so it mentions whoever asked them. */
  add(actor: Requester, id: number, input: CommentInput, files: Upload[]) {
    const { text, mention_ids = [], seen } = input;
    if (!text && files.length === 0) throw badField('text', EMPTY_COMMENT);
    return this.writer.annotate(actor, id, async (write) => {
      const isActive = await whoIsActive(write);
      if (!mention_ids.every(isActive)) {
        throw badField('mention_ids', '要提醒的同事不存在或已停用，请重新选择');
      }
      const askerIds = closeOwnMentions(write, isActive, seen);
      const told = new Set([...mention_ids, ...askerIds.filter(isActive)]);
      const asked = [...told].filter((userId) => userId !== actor.id);
      openMentions(write, asked, 'question');
      await write.attachBeside('comment_file', files);
      write.log('commented', { notes: text, ...(asked.length > 0 && { mention_ids: asked }) });
    });
  }

  /** This changes nothing if no mention is open, as when a second tab has already dismissed it. */
  dismiss(actor: Requester, id: number, { seen }: DismissalInput) {
    return this.writer.annotate(actor, id, async (write) => {
      closeOwnMentions(write, await whoIsActive(write), seen);
      write.writeKind = 'dismissMention';
    });
  }
}
