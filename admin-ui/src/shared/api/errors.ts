import { HttpError } from 'react-admin';
import type { ErrorBody, ErrorCode, FieldErrors } from '@contract';

export const NO_ANSWER = 0;
export const NETWORK_FAILED = '网络连接失败，请检查网络';

/** These sentences explain answers that did not come from the API, such as a proxy's error page. */
const STATUS_SENTENCES: Record<number, string> = {
  401: '请先登录',
  403: '您没有权限执行此操作',
  404: '接口不存在',
  413: '提交的内容太大',
  429: '操作太频繁，请稍后再试',
  500: '服务器内部错误，请联系系统管理员',
};

/** A failed call. Its message is always a Chinese sentence. */
export class ApiError extends HttpError {
  declare status: number;

  constructor(
    message: string,
    status: number,
    /** Present when the API itself answered. */
    readonly code?: ErrorCode,
    readonly details: FieldErrors = {},
  ) {
    // react-admin's forms look for field errors under `body.errors`.
    super(message, status, Object.keys(details).length > 0 ? { errors: details } : {});
    // HttpError pins the prototype to its own, which would defeat `instanceof ApiError`.
    Object.setPrototypeOf(this, ApiError.prototype);
  }

  static fromAnswer(status: number, json: unknown): ApiError {
    const body = json as Partial<ErrorBody> | null | undefined;
    if (body?.code && typeof body.error === 'string')
      return new ApiError(body.error, status, body.code, body.details);
    return new ApiError(STATUS_SENTENCES[status] ?? `服务器错误（${status}）`, status);
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;

export const hasCode = (error: unknown, code: ErrorCode): error is ApiError =>
  error instanceof ApiError && error.code === code;

/** No usable answer came back, so the write may or may not have been saved. */
export const isAnswerLost = (error: unknown): error is ApiError =>
  error instanceof ApiError && !error.code && (error.status < 300 || error.status >= 500);

/** A write that neither failed nor succeeded, as far as the page knows. */
export class OutcomeUnknown extends Error {}

/** A write that was not sent, because an earlier one must be settled first. */
export class Withheld extends Error {}

/** The try whose answer was lost turned out to be saved, but its answer could not be had again. */
export class SavedEarlier extends Withheld {}

/** The answer was lost, and the server has since said that nothing was saved. */
export class NotSaved extends Error {
  constructor(cause: Error) {
    super(cause.message);
  }
}

/** The server's own sentence where there is one; otherwise what failed, and why if known. */
export function errorMessage(error: unknown, whatFailed: string): string {
  if (error instanceof OutcomeUnknown || error instanceof Withheld) return error.message;
  if (error instanceof NotSaved) return `${whatFailed}（${error.message}）。已查明没有保存`;
  if (!(error instanceof ApiError)) return whatFailed;
  return error.code ? error.message : `${whatFailed}（${error.message}）`;
}
