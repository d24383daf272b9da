import { asEntered, differingDoorFields, doorName, isAnotherDoor, mayHaveStock } from '@contract';
import type { EditedDoor, Door, RemakeAnswer } from '@contract';
import type { Difference } from '@api/order-core/entities';
import { ofKind } from '@api/orders/differences';
import { badField } from '@api/platform/refusal';

// Nobody was asked about doors that were received while a request waited. They may have been made
// to the old description or to the right one, so whoever approves it must say which.

export function remakeQuestions(differences: Difference[], stored: Door[]): EditedDoor<Door>[] {
  const byId = new Map<number | undefined, Door>(stored.map((door) => [door.id, door]));
  return ofKind(differences, 'changed').flatMap(({ before, after, hadStock }) => {
    const door = byId.get(before.id);
    if (hadStock || !door || !mayHaveStock(door) || !isAnotherDoor(before, after)) return [];
    const fields = differingDoorFields(before, after);
    const values = Object.fromEntries(fields.map((field) => [field, after[field]]));
    return { before: door, after: { ...asEntered(door), ...values }, fields };
  });
}

/** Adds the approver's answers to the differences, and refuses if a question is unanswered. */
export function withAnswers(
  differences: Difference[],
  questions: EditedDoor<Door>[],
  answers: RemakeAnswer[],
): Difference[] {
  const asked = new Set<number | undefined>(questions.map(({ before }) => before.id));
  const byId = new Map<number | undefined, RemakeAnswer>(answers.map((one) => [one.door_id, one]));
  return differences.map((one) => {
    if (one.kind !== 'changed' || !asked.has(one.before.id)) return one;
    const answer = byId.get(one.before.id);
    if (!answer) {
      const question = `${doorName(one.before)} 在申请之后有了入库，请选择是更正笔误还是需要重做`;
      throw badField('remake_answers', question);
    }
    const { remake, spared_parts } = answer;
    return { ...one, after: { ...one.after, remake, spared_parts } };
  });
}
