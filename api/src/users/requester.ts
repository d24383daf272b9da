import { hash } from '@node-rs/argon2';
import { createParamDecorator } from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import type { EntityManager } from 'typeorm';
import { KEY_KEPT_MS } from '@contract';
import { later } from '@api/platform/clock';
import { insertMany, selectRows, sql } from '@api/platform/database/rows';
import { digestOf } from '@api/platform/digest';
import { Refusal, notFound } from '@api/platform/refusal';
import type { Actor, Origin } from './actor';
import { IdempotencyKeyRow } from './idempotency-key';
import type { WriteKind } from './write-kinds';

/** The actor of a command, with the request's key if it has one. */
export interface Requester extends Actor {
  retry?: Origin['retry'];
}

interface SignedInRequest extends Request {
  user: Actor;
  uploads?: Partial<Record<string, { checksum: string }>>;
}

/** A robot's URL holds its token. */
const SECRET_FIELDS = ['password', 'secret', 'url'];

/** Guesses could be tried against a fingerprint, so one that covers a secret is slow to compute. */
async function fingerprintOf(content: string, body: object, keyId: string): Promise<string> {
  const holdsSecret = SECRET_FIELDS.some((field) => field in body);
  return digestOf(holdsSecret ? await hash(content, { salt: Buffer.from(keyId) }) : content);
}

/** Stored in place of a fingerprint to void a key, so that no request can succeed under it. */
const VOID = 'void';

const idOf = (user: Actor, key: string) => digestOf(`${user.id} ${key}`);

export const savedAt = (success: IdempotencyKeyRow) => later(success.expires_at, -KEY_KEPT_MS);

export const CurrentRequester = createParamDecorator(
  async (_: unknown, context: ExecutionContext): Promise<Requester> => {
    const request = context.switchToHttp().getRequest<SignedInRequest>();
    const { user, method, path, uploads = {} } = request;
    const key = request.get('Idempotency-Key');
    if (!key) return user;
    const checksums = Object.entries(uploads).map(([field, file]) => `${field} ${file?.checksum}`);
    const content = [method, path.replace(/\/$/, ''), request.body, checksums.sort()];
    const id = idOf(user, key);
    const fingerprint = await fingerprintOf(
      JSON.stringify(content),
      { ...request.body } as object,
      id,
    );
    return { ...user, retry: { id, fingerprint } };
  },
);

async function unexpiredKey(transaction: EntityManager, id: string, now: Date) {
  const [row] = await selectRows(transaction, IdempotencyKeyRow, sql`WHERE id = ${id}`);
  if (!row || row.expires_at > now) return row;
  await transaction.delete(IdempotencyKeyRow, { id });
  return undefined;
}

/**
 * Returns what succeeded under the key, or else voids the key, since its request may still be on
 * its way. That request inserts the same primary key, so if the two meet, one runs again and finds
 * the other.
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
  await rememberSuccess(transaction, voided, now, {});
  return undefined;
}

/** Finds whether this same request has already succeeded. Call it with the lock held. */
export async function earlierSuccess(
  transaction: EntityManager,
  { retry }: Origin,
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
  { retry }: Origin,
  now: Date,
  {
    kind = null,
    order_id = null,
    batch_id = null,
  }: Partial<Pick<IdempotencyKeyRow, 'kind' | 'order_id' | 'batch_id'>>,
): Promise<void> {
  if (!retry) return;
  const row: IdempotencyKeyRow = {
    ...retry,
    kind,
    order_id,
    batch_id,
    expires_at: later(now, KEY_KEPT_MS),
  };
  await insertMany(transaction, 'idempotency_keys', [row]);
}

export interface KeyedWrite<T> {
  kind: WriteKind;
  apply: (transaction: EntityManager) => Promise<T>;
  /**
   * Answers a repeated request, from the id that `apply` returned. A deletion omits this, so its
   * repeat gets 404.
   */
  again?: (transaction: EntityManager, id: number) => Promise<T>;
}

/** Makes a write that has no order safe to retry. Call it in its transaction, after taking its lock. */
export async function writeOnce<T extends { id: number }>(
  transaction: EntityManager,
  by: Origin,
  now: Date,
  { kind, apply, again }: KeyedWrite<T>,
): Promise<T> {
  const earlier = await earlierSuccess(transaction, by, now);
  if (earlier) {
    if (!again) throw notFound('该记录已经删除');
    return again(transaction, earlier.batch_id ?? 0);
  }
  const result = await apply(transaction);
  await rememberSuccess(transaction, by, now, { kind, batch_id: result.id });
  return result;
}
