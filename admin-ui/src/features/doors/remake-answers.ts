import { doorName, obstacleToDoorEdit, obstacleToRemake } from '@contract';
import type { EditedDoor, Door, DoorLine, TypeLabel } from '@contract';

export type RevisedLine = EditedDoor<Door>;
export type Answer = Pick<DoorLine, 'remake' | 'spared_parts'>;

/** The answers, keyed by the id of their line. */
export type Answers = Map<number | undefined, Answer>;

export const obstacleIn = (change: RevisedLine, labelOf: TypeLabel) =>
  change.after.remake === undefined
    ? undefined
    : (obstacleToRemake(change, labelOf) ??
      obstacleToDoorEdit(change.before, change.after, labelOf));

/** Says why these answers cannot be sent yet. It is undefined if they can. */
export function problemInAnswers(changes: RevisedLine[], labelOf: TypeLabel): string | undefined {
  const blocked = changes.find((change) => obstacleIn(change, labelOf));
  if (blocked) return `${doorName(blocked.before)} 现在不能这样修改`;
  const open = changes.filter(({ after }) => after.remake === undefined);
  return open.length > 0 ? `还有 ${open.length} 行没有选择` : undefined;
}
