import type { ErrorCode, FieldErrors } from '@contract';

/** A request turned down, with a sentence for the person who made it. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    sentence: string,
    readonly details?: FieldErrors,
  ) {
    super(sentence);
  }
}

export const badFields = (details: FieldErrors): Refusal =>
  new Refusal('invalid_input', Object.values(details)[0] ?? '请求内容的格式不正确', details);

export const badField = (field: string, sentence: string, code: ErrorCode = 'invalid_input') =>
  new Refusal(code, sentence, { [field]: sentence });

export const forbidden = (sentence = '您没有权限执行此操作') => new Refusal('forbidden', sentence);

export const notFound = (sentence: string) => new Refusal('not_found', sentence);

export const wrongState = (sentence: string) => new Refusal('wrong_state', sentence);

export const signedOut = () => new Refusal('unauthenticated', '请先登录');

/** `seen` is the version that the sender was looking at, if they gave one. */
export function requireCurrent(subject: string, current: number, seen: number | undefined): void {
  if (seen === undefined || seen === current) return;
  throw new Refusal('stale_version', `${subject}已被其他人更新，请刷新后查看最新内容再操作`);
}
