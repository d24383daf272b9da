import type { EntityManager } from 'typeorm';
import { describeCodes, isLabelCode, rangesOverlap } from '@contract';
import type { ApprovalStatus, LabelRange } from '@contract';
import { query, sql } from '@api/platform/database/rows';

interface Stored extends LabelRange {
  code_length: number;
  order_number: string;
  approval_status: ApprovalStatus;
}

const isSound = ({ first, last, code_length }: Stored) =>
  first <= last && [first, last].every((code) => isLabelCode(code) && code.length === code_length);

export async function labelFaults(view: EntityManager): Promise<string[]> {
  const ranges = await query<Stored>(
    view,
    sql`SELECT first_code AS \`first\`, last_code AS \`last\`, model, code_length, order_number, approval_status
        FROM label_ranges JOIN outbound_batches batch ON batch.id = batch_id
        JOIN orders ON orders.id = batch.order_id ORDER BY code_length, first_code`,
  );
  const faults: string[] = [];
  let furthest: Stored | undefined;
  for (const range of ranges) {
    const subject = `Order ${range.order_number} has labels ${describeCodes(range)}`;
    if (!isSound(range)) faults.push(`${subject}, which are no valid range.`);
    if (range.approval_status === 'rejected' || range.approval_status === 'withdrawn')
      faults.push(`${subject} on a batch that is ${range.approval_status}.`);
    if (furthest && rangesOverlap(furthest, range)) {
      faults.push(
        `${subject}, which overlap ${describeCodes(furthest)} of order ${furthest.order_number}.`,
      );
    }
    if (!furthest || furthest.code_length !== range.code_length || furthest.last < range.last)
      furthest = range;
  }
  return faults;
}
