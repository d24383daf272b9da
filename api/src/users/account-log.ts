import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { cutText } from '@contract';
import type { AccountEventType } from '@contract';
import { Clock, DAY } from '@api/platform/clock';
import { insertRow } from '@api/platform/database/rows';
import type { Origin } from './actor';
import { AccountEventRow } from './entities';

/** Longer text is cut to fit its column, so that logging never fails the change itself. */
const ADDRESS_LENGTH = 64;
const DETAILS_LENGTH = 15_000;

/** Every other record is kept for good. */
export const SIGN_IN_RECORDS_KEPT = 365 * DAY;

/** Records who signed in, and who changed which user or role. */
@Injectable()
export class AccountLog {
  constructor(private readonly clock: Clock) {}

  /** Call this in the transaction of the action itself, so that neither is stored without the other. */
  async add(
    transaction: EntityManager,
    by: Origin,
    type: AccountEventType,
    { userId, details = [] }: { userId?: number; details?: string[] },
  ): Promise<void> {
    await insertRow(transaction, AccountEventRow, {
      type,
      user_id: userId ?? null,
      actor_id: by.id ?? null,
      address: cutText((by.address ?? '').replace(/^::ffff:/, ''), ADDRESS_LENGTH),
      details: cutText(details.join('\n'), DETAILS_LENGTH),
      created_at: this.clock.now(),
    });
  }
}
