import { Injectable } from '@nestjs/common';
import { REQUEST_CLOSED } from '@contract';
import type {
  Action,
  AmendOrderInput,
  ChangeDecisionInput,
  ChangeWithdrawalInput,
  RemakeAnswer,
} from '@contract';
import { openMentions } from '@api/comments/mentions';
import type { Uploads } from '@api/files/upload';
import { ChangeRequestRow } from '@api/order-core/entities';
import type { Difference } from '@api/order-core/entities';
import { closeRequest } from '@api/order-core/write/close-request';
import type { OrderChange } from '@api/order-core/write/order-write';
import { OrderWriter } from '@api/order-core/write/order-writer';
import type { Command } from '@api/order-core/write/order-writer';
import { applyAmendment, scheduleOf } from '@api/orders/amendment';
import { differencesOf, newFiles } from '@api/orders/differences';
import { checkRevision, withoutSameCustomer } from '@api/orders/order-details';
import { insertMany, insertRow } from '@api/platform/database/rows';
import { Refusal, wrongState } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';
import { ChangeRequestReads, loadDifferences } from './change-request-reads.service';
import { remakeQuestions, withAnswers } from './late-stock';
import { changesOf, filesOf } from './present-request';
import { amendmentFrom } from './replay';

/** Keeps the uploads beside the order's own files, which stay current until an approval. */
async function storeFiles(change: OrderChange, uploads: Uploads): Promise<Difference[]> {
  const differences: Difference[] = [];
  for (const { field, upload } of newFiles(change.record, uploads)) {
    const after = await change.addFile(upload, { field: `requested_${field}` });
    differences.push({ kind: 'file', field, before: change.record.file(field)?.id ?? null, after });
  }
  return differences;
}

async function open(change: OrderChange, input: AmendOrderInput, uploads: Uploads) {
  const { transaction, record, actor, now } = change;
  const stored = await scheduleOf(change);
  checkRevision(record, stored, input, uploads.sales_file !== undefined);
  const differences = [
    ...differencesOf(record, stored, await withoutSameCustomer(change, input)),
    ...(await storeFiles(change, uploads)),
  ];
  if (differences.length === 0) {
    throw new Refusal('invalid_input', '申请的内容与订单相同，没有需要变更的地方');
  }
  const asked = { reason: input.reason, user_id: actor.id };
  const { id } = await insertRow(transaction, ChangeRequestRow, {
    ...asked,
    order_id: record.order.id,
    created_at: now,
  });
  await insertMany(
    transaction,
    'change_request_differences',
    differences.map((difference) => ({ request_id: id, difference })),
  );
  change.batchId = id;
  change.set({ open_change_request: { id, ...asked, created_at: now.toISOString() } });
  change.log('change_requested', { notes: input.reason, changes: changesOf(record, differences) });
}

async function applyRequest(
  change: OrderChange,
  { id, reason }: ChangeRequestRow,
  answers: RemakeAnswer[],
) {
  const { transaction, record } = change;
  const stored = await scheduleOf(change);
  const asked = await loadDifferences(transaction, id);
  const differences = withAnswers(asked, remakeQuestions(asked, stored), answers);
  try {
    const input = amendmentFrom(record, stored, differences);
    const files = filesOf(record, differences).map(({ field, file }) => [field, file] as const);
    await applyAmendment(change, { ...input, reason }, Object.fromEntries(files));
  } catch (error) {
    // The fields that an amendment's refusal points at are no part of a decision.
    throw error instanceof Refusal ? new Refusal(error.code, error.message) : error;
  }
}

const ownerUnlessActor = ({ order, actor }: OrderChange) =>
  order.owner_id === actor.id ? [] : [order.owner_id];

/** The owner may have promised the change to the customer, so a rejection mentions them. */
function logRejection(change: OrderChange, notes: string) {
  const mention_ids = ownerUnlessActor(change);
  openMentions(change, mention_ids, 'question');
  change.log('change_rejected', { notes, ...(mention_ids.length > 0 && { mention_ids }) });
}

@Injectable()
export class ChangeRequestsService {
  constructor(
    private readonly writer: OrderWriter,
    private readonly reads: ChangeRequestReads,
  ) {}

  request(actor: Requester, orderId: number, input: AmendOrderInput, uploads: Uploads) {
    return this.writer.change(actor, orderId, {
      action: 'requestChange',
      version: input.version,
      leavesVersion: true,
      apply: (change) => open(change, input, uploads),
    });
  }

  async withdraw(actor: Requester, id: number, { reason = '', version }: ChangeWithdrawalInput) {
    return this.onOpen(actor, await this.reads.row(id), 'withdrawChange', {
      version,
      leavesVersion: true,
      apply: async (change) => {
        await closeRequest(change, id, 'withdrawn', reason);
        change.log('change_withdrawn', { notes: reason });
      },
    });
  }

  async decide(actor: Requester, id: number, input: ChangeDecisionInput) {
    const { approval_status, approval_notes: notes = '', version } = input;
    const request = await this.reads.row(id);
    return this.onOpen(actor, request, 'decideChange', {
      version,
      leavesVersion: approval_status === 'rejected',
      apply: async (change) => {
        await closeRequest(change, id, approval_status, notes);
        if (approval_status === 'rejected') return logRejection(change, notes);
        openMentions(change, ownerUnlessActor(change), 'approval');
        change.log('change_approved', { notes });
        await applyRequest(change, request, input.remake_answers ?? []);
      },
    });
  }

  /** The row was read before the lock, so the order says whether it is still the open one. */
  private onOpen(
    actor: Requester,
    { id, order_id }: ChangeRequestRow,
    action: Action,
    { apply, ...command }: Omit<Command, 'action'>,
  ) {
    return this.writer.change(actor, order_id, {
      ...command,
      action,
      admit: ({ order }) => {
        if (order.open_change_request?.id !== id) throw wrongState(REQUEST_CLOSED);
      },
      apply: (change) => {
        change.batchId = id;
        return apply(change);
      },
    });
  }
}
