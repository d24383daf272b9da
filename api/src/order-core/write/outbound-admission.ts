import { APPROVAL_STATUS, appliesToBatch, ownsOrOverrides } from '@contract';
import type { Action } from '@contract';
import { forbidden, wrongState, requireCurrent } from '@api/platform/refusal';
import type { Actor } from '@api/users/actor';
import type { OrderRecord } from '../read/order-record';

interface Admission {
  /** What is being done, to name it in a refusal. */
  verb: string;
  /** Given when only the batch's owner or an admin may do it. */
  owner?: Actor;
  /** The batch's version as the sender saw it. */
  version?: number;
}

/** The checks that every command on an outbound batch starts with. */
export const admitOutbound =
  (id: number, { verb, owner, version }: Admission) =>
  (record: OrderRecord, action: Action): void => {
    const batch = record.outboundBatch(id);
    if (owner && !ownsOrOverrides(owner, batch.owner_id)) {
      const title = batch.owner_id === batch.user_id ? '批次申请人' : '接手该批次的跟单员';
      throw forbidden(`只有${title}或管理员可以${verb}`);
    }
    requireCurrent('该批次', batch.version, version);
    if (!appliesToBatch(action, batch))
      throw wrongState(`该批次${APPROVAL_STATUS[batch.approval_status].label}，不能${verb}`);
  };
