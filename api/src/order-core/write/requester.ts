import { createParamDecorator } from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { KEY_KEPT_MS } from '../../../contract';
import type { RequestWithUploads } from '../../files/body.interceptor';
import { later } from '../../platform/clock';
import { digestOf } from '../../platform/digest';
import { Refusal } from '../../platform/refusal';
import type { Actor } from '../../users/actor';
import { IdempotencyKeyRow } from '../entities';
import { idempotencyKey } from './order-writer.queries';

/** The actor of a command. `retry` is there when the request has an Idempotency-Key. */
export interface Requester extends Actor {
  retry?: { id: string; fingerprint: string };
}

/** Stands in for the fingerprint of a key under which nothing may be saved any more. */
const VOID = 'void';

const idOf = (user: Actor, key: string) => digestOf(`${user.id} ${key}`);

export const savedAt = (success: IdempotencyKeyRow) => later(success.expires_at, -KEY_KEPT_MS);

export const CurrentRequester = createParamDecorator(
  (_: unknown, context: ExecutionContext): Requester => {
    const request = context.switchToHttp().getRequest<RequestWithUploads & { user: Actor }>();
    const { user, method, path, uploads = {} } = request;
    const key = request.get('Idempotency-Key');
    if (!key) return user;
    const checksums = Object.entries(uploads).map(([field, file]) => `${field} ${file?.checksum}`);
    const content = [method, path.replace(/\/$/, ''), request.body, checksums.sort()];
    const fingerprint = digestOf(JSON.stringify(content));
    return { ...user, retry: { id: idOf(user, key), fingerprint } };
  },
);

async function unexpiredKey(transaction: EntityManager, id: string, now: Date) {
  const row = await idempotencyKey(transaction, id);
  if (!row || row.expires_at > now) return row;
  await transaction.delete(IdempotencyKeyRow, { id });
  return undefined;
}

/**
 * Gives the key's success, or else voids the key, since its request may still be on its way. That
 * request inserts the same primary key, so if the two meet, one runs again and finds the other.
 */
export async function settleKey(
  transaction: EntityManager,
  user: Actor,
  key: string,
  now: Date,
): Promise<IdempotencyKeyRow | undefined> {
  const id = idOf(user, key);
  const row = await unexpiredKey(transaction, id, now);
  if (row) return row.fingerprint === VOID ? undefined : row;
  const voided = { ...user, retry: { id, fingerprint: VOID } };
  await rememberSuccess(transaction, voided, now, { order_id: 0, batch_id: null });
  return undefined;
}

/** Finds whether this same request has already succeeded. Call it with the lock held. */
export async function earlierSuccess(
  transaction: EntityManager,
  { retry }: Requester,
  now: Date,
): Promise<IdempotencyKeyRow | undefined> {
  if (!retry) return undefined;
  const earlier = await unexpiredKey(transaction, retry.id, now);
  if (earlier?.fingerprint === VOID) {
    throw new Refusal('idempotency_conflict', '这次提交已作废，没有保存。请重新提交');
  }
  if (earlier && earlier.fingerprint !== retry.fingerprint) {
    throw new Refusal(
      'idempotency_conflict',
      '上一次提交已经成功，且内容与本次不同。请刷新页面核对后再操作',
    );
  }
  return earlier;
}

export async function rememberSuccess(
  transaction: EntityManager,
  { retry }: Requester,
  now: Date,
  subject: Pick<IdempotencyKeyRow, 'order_id' | 'batch_id'>,
): Promise<void> {
  if (!retry) return;
  await transaction.insert(IdempotencyKeyRow, {
    ...retry,
    ...subject,
    expires_at: later(now, KEY_KEPT_MS),
  });
}
