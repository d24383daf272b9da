import { doorName, obstacleToDoorEdit, obstacleToRemake } from '@contract';
import type { EditedDoor, Door, DoorLine, TypeLabel } from '@contract';

export type RevisedLine = EditedDoor<Door>;
export type Answer = Pick<DoorLine, 'remake' | 'spared_parts'>;

/** By the ids of their lines. */
export type Answers = Map<number | undefined, Answer>;

export const obstacleIn = (change: RevisedLine, labelOf: TypeLabel) =>
  change.after.remake === undefined
    ? undefined
    : (obstacleToRemake(change, labelOf) ??
      obstacleToDoorEdit(change.before, change.after, labelOf));

/** Why these answers cannot be sent yet, if they cannot. */
export function problemInAnswers(changes: RevisedLine[], labelOf: TypeLabel): string | undefined {
  const blocked = changes.find((change) => obstacleIn(change, labelOf));
  if (blocked) return `${doorName(blocked.before)} 现在不能这样修改`;
  const open = changes.filter(({ after }) => after.remake === undefined);
  return open.length > 0 ? `还有 ${open.length} 行没有选择` : undefined;
}
