import { asEntered, descriptionOf } from '@contract';
import type { DoorLine } from '@contract';
import { textOf, withOwnEdits } from '@/shared/form/own-edits';

/** A door that the user and the colleague have both added is one line, or it would be made twice. */
function pairAdditions(before: DoorLine[], own: DoorLine[], latest: DoorLine[]): DoorLine[] {
  const known = new Set([...before, ...own].map(({ id }) => id));
  const added = new Map<string, DoorLine[]>();
  const doorOf = (line: DoorLine) => textOf({ ...descriptionOf(line), remarks: '' });
  for (const line of latest.filter(({ id }) => !known.has(id))) {
    added.set(doorOf(line), [...(added.get(doorOf(line)) ?? []), line]);
  }
  return own.map((line) => ({ ...line, id: line.id ?? added.get(doorOf(line))?.shift()?.id }));
}

/** Lays the user's changes to a door schedule over the one that is stored now. */
export function withOwnLines(before: DoorLine[], own: DoorLine[], latest: DoorLine[]): DoorLine[] {
  // Dropping the whole schedule, by either person, counts as one edit and not as the removal of
  // each line.
  const merged =
    own.length === 0 || latest.length === 0
      ? own
      : withOwnEdits(before, pairAdditions(before, own, latest), latest);
  const stored = new Set(latest.map(({ id }) => id));
  // A line that the user changed and the colleague removed can only come back as a new one.
  return merged.map((line) => (stored.has(line.id) ? line : { ...asEntered(line), id: undefined }));
}
