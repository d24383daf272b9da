import { Injectable } from '@nestjs/common';
import { HOLD_SCOPE, PRODUCTION_STATUSES } from '@contract';
import type { CorrectionInput, HoldInput } from '@contract';
import type { StoredHold } from '@api/order-core/entities';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { addWarnings } from '@api/order-core/write/workshop-warnings';
import type { Requester } from '@api/users/requester';

const labelOf = (hold: StoredHold | null) => (hold ? HOLD_SCOPE[hold.scope].label : '');

function setHold(write: OrderWrite, hold: StoredHold | null, notes: string): void {
  const before = write.order.hold;
  const [wasStopped, isStopped] = [before?.scope === 'all', hold?.scope === 'all'];
  // The warning omits the hold's reason, since warnings are printed on the job sheet.
  if (wasStopped !== isStopped && PRODUCTION_STATUSES.includes(write.order.status)) {
    addWarnings(write, [isStopped ? '订单已全部暂停，请停止生产' : '暂停已解除，可以继续生产']);
  }
  write.set({ hold });
  write.log(hold ? 'held' : 'released', {
    notes,
    changes: [{ field: 'hold', label: '暂停', before: labelOf(before), after: labelOf(hold) }],
  });
}

@Injectable()
export class HoldsService {
  constructor(private readonly writer: OrderWriter) {}

  hold(actor: Requester, id: number, { scope, reason, version }: HoldInput) {
    return this.writer.takeStep(actor, id, {
      action: 'hold',
      version,
      apply: (write) => {
        const created_at = write.now.toISOString();
        setHold(write, { scope, reason, user_id: actor.id, created_at }, reason);
      },
    });
  }

  release(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.writer.takeStep(actor, id, {
      action: 'release',
      version,
      apply: (write) => setHold(write, null, reason),
    });
  }
}
