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
import type { OrderWrite } from '@api/order-core/write/order-write';
import { OrderWriter } from '@api/order-core/write/order-writer';
import type { Command } from '@api/order-core/write/order-writer';
import { applyAmendment, scheduleOf } from '@api/orders/amendment';
import { differencesOf, newFiles } from '@api/orders/differences';
import { checkRevision, withoutSameCustomer } from '@api/orders/order-details';
import { insertMany, insertRow } from '@api/platform/database/rows';
import { Refusal, wrongState } from '@api/platform/refusal';
import type { Requester } from '@api/users/requester';
import { ChangeRequestReads } from './change-request-reads.service';
import { loadDifferences } from './differences.queries';
import { remakeQuestions, withAnswers } from './late-stock';
import { changesOf, filesOf } from './present-request';
import { amendmentFrom } from './replay';

/** Keeps the uploads beside the order's own files, which stay current until an approval. */
async function storeFiles(write: OrderWrite, uploads: Uploads): Promise<Difference[]> {
  const differences: Difference[] = [];
  for (const { field, upload } of newFiles(write.record, uploads)) {
    const after = await write.addFile(upload, { field: `requested_${field}` });
    differences.push({ kind: 'file', field, before: write.record.file(field)?.id ?? null, after });
  }
  return differences;
}

async function open(write: OrderWrite, input: AmendOrderInput, uploads: Uploads) {
  const { transaction, record, actor, now } = write;
  const stored = await scheduleOf(write);
  checkRevision(record, stored, input, uploads.sales_file !== undefined);
  const differences = [
    ...differencesOf(record, stored, await withoutSameCustomer(write, input)),
    ...(await storeFiles(write, uploads)),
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
    differences.map((difference) => ({ request_id: id, kind: difference.kind, difference })),
  );
  write.batchId = id;
  write.set({ open_change_request: { id, ...asked, created_at: now.toISOString() } });
  write.log('change_requested', { notes: input.reason, changes: changesOf(record, differences) });
}

async function applyRequest(
  write: OrderWrite,
  { id, reason }: ChangeRequestRow,
  answers: RemakeAnswer[],
) {
  const { transaction, record } = write;
  const stored = await scheduleOf(write);
  const asked = await loadDifferences(transaction, id);
  const differences = withAnswers(asked, remakeQuestions(asked, stored), answers);
  try {
    const input = amendmentFrom(record, stored, differences);
    const files = filesOf(record, differences).map(({ field, file }) => [field, file] as const);
    await applyAmendment(write, { ...input, reason }, Object.fromEntries(files));
  } catch (error) {
    // The decision's form has none of the fields that an amendment's refusal names, so they are
    // dropped.
    throw error instanceof Refusal ? new Refusal(error.code, error.message) : error;
  }
}

const ownerUnlessActor = ({ order, actor }: OrderWrite) =>
  order.owner_id === actor.id ? [] : [order.owner_id];

/** The owner may have promised the change to the customer, so a rejection mentions them. */
function logRejection(write: OrderWrite, notes: string) {
  const mention_ids = ownerUnlessActor(write);
  openMentions(write, mention_ids, 'question');
  write.log('change_rejected', { notes, ...(mention_ids.length > 0 && { mention_ids }) });
}

@Injectable()
export class ChangeRequestsService {
  constructor(
    private readonly writer: OrderWriter,
    private readonly reads: ChangeRequestReads,
  ) {}

  request(actor: Requester, orderId: number, input: AmendOrderInput, uploads: Uploads) {
    return this.writer.takeStep(actor, orderId, {
      action: 'requestChange',
      version: input.version,
      leavesVersion: true,
      apply: (write) => open(write, input, uploads),
    });
  }

  async withdraw(actor: Requester, id: number, { reason = '', version }: ChangeWithdrawalInput) {
    return this.onOpen(actor, await this.reads.row(id), 'withdrawChange', {
      version,
      leavesVersion: true,
      apply: async (write) => {
        await closeRequest(write, id, 'withdrawn', reason);
        write.log('change_withdrawn', { notes: reason });
      },
    });
  }

  async decide(actor: Requester, id: number, input: ChangeDecisionInput) {
    const { approval_status, approval_notes: notes = '', version } = input;
    const request = await this.reads.row(id);
    return this.onOpen(actor, request, 'decideChange', {
      version,
      leavesVersion: approval_status === 'rejected',
      apply: async (write) => {
        await closeRequest(write, id, approval_status, notes);
        if (approval_status === 'rejected') return logRejection(write, notes);
        openMentions(write, ownerUnlessActor(write), 'approval');
        write.log('change_approved', { notes });
        await applyRequest(write, request, input.remake_answers ?? []);
      },
    });
  }

  /**
   * Takes a step on a request that is still open. Its row was read before the lock, so the locked
   * order is asked.
   */
  private onOpen(
    actor: Requester,
    { id, order_id }: ChangeRequestRow,
    action: Action,
    { apply, ...command }: Omit<Command, 'action'>,
  ) {
    return this.writer.takeStep(actor, order_id, {
      ...command,
      action,
      admit: ({ order }) => {
        if (order.open_change_request?.id !== id) throw wrongState(REQUEST_CLOSED);
      },
      apply: (write) => {
        write.batchId = id;
        return apply(write);
      },
    });
  }
}
