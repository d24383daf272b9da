import { Injectable } from '@nestjs/common';
import { EVENT_TYPE, LIMITS } from '@contract';
import type { FieldEdit, OrderEvent, TimelineQuery } from '@contract';
import { FileLinks } from '@api/files/file-links';
import { loadOrder, loadPeople } from '@api/order-core/read/load-orders';
import { Database } from '@api/platform/database/database';
import type { PagedRows, Window } from '@api/platform/paged-lists';
import { notFound } from '@api/platform/refusal';
import type { Actor } from '@api/users/actor';
import { isVisibleEvent, selectEvents, selectLines } from './timeline.queries';

@Injectable()
export class TimelineService {
  constructor(
    private readonly database: Database,
    private readonly links: FileLinks,
  ) {}

  async linesOf(eventId: number, window: Window): Promise<PagedRows<FieldEdit>> {
    const { read } = this.database;
    if (!(await isVisibleEvent(read, eventId))) throw notFound('时间线上没有这条记录');
    return selectLines(read, eventId, window);
  }

  async of(
    actor: Actor,
    orderId: number,
    query: TimelineQuery,
    window: Window,
  ): Promise<PagedRows<OrderEvent>> {
    const { read } = this.database;
    const record = await loadOrder(read, orderId);
    const { rows: events, total } = await selectEvents(read, orderId, query, window);
    const firstFew = { ...window, offset: 0, limit: LIMITS.listedLines };
    const lines = new Map<number, PagedRows<FieldEdit>>();
    for (const { id, details } of events) {
      if (details.has_door_lines) lines.set(id, await selectLines(read, id, firstFew));
    }
    const people = await loadPeople(
      read,
      events.flatMap(({ user_id, details }) => [user_id, ...(details.mention_ids ?? [])]),
    );
    const linkTo = this.links.madeFor(actor);

    const rows = events.map(
      ({
        details: {
          changes = [],
          file_ids = [],
          mention_ids = [],
          batch,
          self_approved,
          despite_hold,
        },
        ...event
      }) => ({
        id: event.id,
        type: event.type,
        label: EVENT_TYPE[event.type].label,
        actor: people.get(event.user_id) ?? record.person(event.user_id),
        created_at: event.created_at.toISOString(),
        notes: event.notes,
        from_status: event.from_status,
        to_status: event.to_status,
        changes: [...changes, ...(lines.get(event.id)?.rows ?? [])],
        line_count: lines.get(event.id)?.total ?? 0,
        batch: batch
          ? {
              id: batch.id,
              direction: batch.direction,
              batch_number: batch.batch_number,
              items: record.labelled(batch.lines),
            }
          : null,
        self_approved: self_approved ?? false,
        despite_hold: despite_hold ?? false,
        mentions: mention_ids.flatMap((id) => people.get(id) ?? []),
        files: record.parts.attachments
          .filter((file) => file_ids.includes(file.id))
          .flatMap((file) => {
            const url = linkTo(file, record.files);
            const superseded = file.superseded_at !== null;
            return url ? { field: file.field, name: file.name, url, superseded } : [];
          }),
      }),
    );
    return { rows, total };
  }
}
