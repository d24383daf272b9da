import { createParamDecorator } from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { RequestWithUploads } from '../../files/body.interceptor';
import { DAY, later } from '../../platform/clock';
import { digestOf } from '../../platform/digest';
import { Refusal } from '../../platform/refusal';
import type { Actor } from '../../users/actor';
import { IdempotencyKeyRow } from '../entities';
import { idempotencyKey } from './order-writer.queries';

/** The actor of a command. `retry` is there when the request has an Idempotency-Key. */
export interface Requester extends Actor {
  retry?: { id: string; fingerprint: string };
}

export const CurrentRequester = createParamDecorator(
  (_: unknown, context: ExecutionContext): Requester => {
    const request = context.switchToHttp().getRequest<RequestWithUploads & { user: Actor }>();
    const { user, method, path, uploads = {} } = request;
    const key = request.get('Idempotency-Key');
    if (!key) return user;
    const checksums = Object.entries(uploads).map(([field, file]) => `${field} ${file?.checksum}`);
    const content = [method, path.replace(/\/$/, ''), request.body, checksums.sort()];
    const fingerprint = digestOf(JSON.stringify(content));
    return { ...user, retry: { id: digestOf(`${user.id} ${key}`), fingerprint } };
  },
);

/** Finds whether this same request has already succeeded. Call it with the lock held. */
export async function earlierSuccess(
  transaction: EntityManager,
  { retry }: Requester,
  now: Date,
): Promise<IdempotencyKeyRow | undefined> {
  if (!retry) return undefined;
  const earlier = await idempotencyKey(transaction, retry.id);
  if (earlier && earlier.expires_at <= now) {
    await transaction.delete(IdempotencyKeyRow, { id: retry.id });
    return undefined;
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
    expires_at: later(now, DAY),
  });
}
