import { Injectable } from '@nestjs/common';
import { EVENT_TYPE } from '@contract';
import type { EventType, OrderEvent } from '@contract';
import { FileLinks } from '@api/files/file-links';
import { loadOrder, loadPeople } from '@api/order-core/read/load-orders';
import { restoreDoorLines } from '@api/order-core/write/event-doors';
import { Database } from '@api/platform/database/database';
import type { Actor } from '@api/users/actor';
import { selectEvents } from './timeline.queries';

@Injectable()
export class TimelineService {
  constructor(
    private readonly database: Database,
    private readonly links: FileLinks,
  ) {}

  async of(actor: Actor, orderId: number, types?: EventType[]): Promise<OrderEvent[]> {
    const { read } = this.database;
    const events = await selectEvents(read, orderId, types);
    await restoreDoorLines(read, events);
    const record = await loadOrder(read, orderId);
    const people = await loadPeople(
      read,
      events.flatMap(({ user_id, details }) => [user_id, ...(details.mention_ids ?? [])]),
    );
    const linkTo = this.links.madeFor(actor);

    return events.map(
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
        changes,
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
  }
}
