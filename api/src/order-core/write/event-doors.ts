import type { EntityManager } from 'typeorm';
import type { FieldEdit } from '@contract';
import { insertMany, insertRow } from '@api/platform/database/rows';
import { EventRow } from '../entities';

/** The field of a timeline change that concerns one line of a door schedule. */
export const DOOR_LINE = 'door_line';

const isDoorLine = ({ field }: FieldEdit) => field === DOOR_LINE;

/** Stores an event, and its changes to door lines in rows of their own. */
export async function insertEvent(transaction: EntityManager, event: Partial<EventRow>) {
  const changes = event.details?.changes ?? [];
  const lines = changes.filter(isDoorLine);
  if (lines.length === 0) return insertRow(transaction, EventRow, event);
  const others = changes.filter((edit) => !isDoorLine(edit));
  const details = { ...event.details, changes: others, has_door_lines: true };
  const row = await insertRow(transaction, EventRow, { ...event, details });
  await insertMany(
    transaction,
    'event_doors',
    lines.map(({ label, before, after }) => ({
      event_id: row.id,
      label,
      text_before: before,
      text_after: after,
    })),
  );
  return row;
}
