import { mentionWaitsFor } from '@contract';
import type { MentionKind } from '@contract';
import type { OpenMention, OrderRow } from '@api/order-core/entities';
import { mentionsOn } from '@api/order-core/read/open-mentions';
import type { OrderWrite } from '@api/order-core/write/order-write';

type Mentioning = Pick<OrderRow, 'open_mentions' | 'revision'>;

/** The revision that the write under way will give the order. */
const nextSequence = (order: Mentioning) => order.revision + 1;

/**
 * Gives each of these people a to-do. If the same person asks again, the wait still counts from the
 * first time.
 */
export function openMentions(write: OrderWrite, userIds: number[], kind: MentionKind): void {
  const { order, actor, now } = write;
  for (const user_id of userIds) {
    const open = order.open_mentions ?? [];
    const earlier = mentionsOn(order).find(
      (one) =>
        one.kind === kind &&
        one.userId === user_id &&
        one.addresseeId === user_id &&
        one.stored.by_id === actor.id,
    )?.stored;
    const mention: OpenMention = {
      user_id,
      by_id: actor.id,
      created_at: earlier?.created_at ?? now.toISOString(),
      sequence: nextSequence(order),
      ...(kind === 'approval' && { is_approval: true }),
    };
    write.set({
      open_mentions: earlier
        ? open.map((one) => (one === earlier ? mention : one))
        : [...open, mention],
    });
  }
}

/** Closes the actor's mentions up to the sequence number `seen`. Returns the ids of those who asked. */
export function closeOwnMentions(
  write: OrderWrite,
  isActive: (userId: number) => boolean,
  seen = Infinity,
): number[] {
  const { order, actor } = write;
  const closed = mentionsOn(order)
    .filter((one) => one.sequence <= seen && mentionWaitsFor(actor, one, isActive))
    .map(({ stored }) => stored);
  const kept = (order.open_mentions ?? []).filter((one) => !closed.includes(one));
  write.set({ open_mentions: kept.length > 0 ? kept : null });
  return closed.filter((one) => !one.is_approval).map((one) => one.by_id);
}

const involves = (mention: OpenMention, userId: number) =>
  mention.user_id === userId || (mention.by_id === userId && !mention.is_approval);

/**
 * Counts the mentions that wait for this person, and the questions whose replies this person waits
 * for.
 */
export const countMentionsOf = (order: Mentioning, userId: number): number =>
  (order.open_mentions ?? []).filter((one) => involves(one, userId)).length;

/**
 * Returns the order's mentions with a successor in this person's place, whether they asked or were
 * asked.
 */
export const mentionsHandedOver = (order: Mentioning, fromId: number, toId: number) =>
  order.open_mentions?.map((one) => ({
    ...one,
    ...(one.by_id === fromId && !one.is_approval && { by_id: toId }),
    ...(one.user_id === fromId && {
      user_id: toId,
      addressee_id: one.addressee_id ?? fromId,
      sequence: nextSequence(order),
    }),
  })) ?? null;
