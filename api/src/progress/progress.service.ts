import { Injectable } from '@nestjs/common';
import { EMPTY_PROGRESS, PAST_EXPECTED_DATE, PROGRESS_LABELS } from '@contract';
import type { FieldEdit, ProgressInput, RiskAcknowledgementInput } from '@contract';
import type { StoredProgress } from '@api/order-core/entities';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { Calendar } from '@api/platform/calendar';
import { badField, wrongState } from '@api/platform/refusal';
import { lockStage } from '@api/stages/stages.queries';
import type { Requester } from '@api/users/requester';

/** Naming the stage that the order is already at keeps the time at which it entered. */
async function enterStage({ transaction, order, now }: OrderWrite, id: number) {
  const stage = await lockStage(transaction, id);
  if (!stage?.is_active) throw badField('stage_id', '该工序不存在或已停用，请重新选择');
  const current = order.progress?.stage;
  return { id, name: stage.name, since: current?.id === id ? current.since : now.toISOString() };
}

/** The timeline states whatever an entry names, and the value before only if that was different. */
const editOf = (field: keyof typeof PROGRESS_LABELS, before = '', after = ''): FieldEdit => ({
  field,
  label: PROGRESS_LABELS[field],
  before: before === after ? '' : before,
  after,
});

@Injectable()
export class ProgressService {
  constructor(
    private readonly writer: OrderWriter,
    private readonly calendar: Calendar,
  ) {}

  record(actor: Requester, id: number, { stage_id, expected_date, notes }: ProgressInput) {
    return this.writer.takeStep(actor, id, {
      action: 'recordProgress',
      leavesVersion: true,
      apply: async (write) => {
        const before = write.order.progress;
        const progress: StoredProgress = {
          ...before,
          notes: notes ?? before?.notes ?? '',
          user_id: actor.id,
          created_at: write.now.toISOString(),
        };
        const changes: FieldEdit[] = [];
        if (stage_id !== undefined) {
          progress.stage = await enterStage(write, stage_id);
          changes.push(editOf('stage', before?.stage?.name, progress.stage.name));
        }
        if (expected_date !== undefined) {
          if (expected_date && expected_date < this.calendar.today())
            throw badField('expected_date', PAST_EXPECTED_DATE);
          progress.expected_date = expected_date ?? undefined;
          changes.push(editOf('expected_date', before?.expected_date, progress.expected_date));
        }
        if (notes === '' && before?.notes)
          changes.push({ field: 'notes', label: '备注', before: before.notes, after: '' });
        if (changes.length === 0 && !notes) throw badField('notes', EMPTY_PROGRESS);
        write.set({ progress });
        write.log('progress_recorded', { notes, changes });
      },
    });
  }

  acknowledgeRisk(actor: Requester, id: number, { expected_date }: RiskAcknowledgementInput) {
    return this.writer.takeStep(actor, id, {
      action: 'acknowledgeRisk',
      leavesVersion: true,
      apply: (write) => {
        const { progress } = write.order;
        if (expected_date && expected_date !== progress?.expected_date)
          throw wrongState(`预计完工日期刚改为 ${progress?.expected_date}，请看过后再确认`);
        write.set({ progress: progress && { ...progress, unseen_risk_at: undefined } });
        write.log('risk_acknowledged');
      },
    });
  }
}
