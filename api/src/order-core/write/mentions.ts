import type { OrderChange } from './order-change';

/** Gives each of these people a `reply` to-do. Someone who is asked again waits from the first time. */
export function openMentions(change: OrderChange, userIds: number[]): void {
  const { order, actor, now } = change;
  const open = order.open_mentions ?? [];
  const added = userIds
    .filter((id) => !open.some(({ user_id }) => user_id === id))
    .map((user_id) => ({ user_id, by_id: actor.id, created_at: now.toISOString() }));
  if (added.length > 0) change.set({ open_mentions: [...open, ...added] });
}

export function closeOwnMention(change: OrderChange): void {
  const { order, actor } = change;
  const kept = (order.open_mentions ?? []).filter(({ user_id }) => user_id !== actor.id);
  change.set({ open_mentions: kept.length > 0 ? kept : null });
}
