import { Catch, HttpException } from '@nestjs/common';
import type { ArgumentsHost, ExceptionFilter } from '@nestjs/common';
import { ERROR_STATUS } from '@contract';
import type { ErrorBody } from '@contract';
import { databaseIsUnreachable, diskIsFull, sqliteIsDamaged } from '../database/failures';
import { errorProperty } from '../error-property';
import { Refusal, notFound } from '../refusal';
import type { LoggedResponse } from './request-log';

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return Number(errorProperty(error, 'status') ?? 500);
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (diskIsFull(error)) {
    return new Refusal('unavailable', '服务器磁盘已满，本次操作没有保存，请联系系统管理员');
  }
  if (sqliteIsDamaged(error)) {
    return new Refusal('unavailable', '数据库文件已损坏，请联系系统管理员从备份恢复');
  }
  if (databaseIsUnreachable(error)) {
    return new Refusal('unavailable', '数据库暂时无法访问，请稍后重试');
  }
  const status = statusOf(error);
  if (status === 404) return notFound('请求的地址不存在');
  if (status < 500) return new Refusal('invalid_input', '请求的地址或格式不正确');
  return new Refusal('internal', '服务器内部错误，请联系系统管理员');
}

/** Gives every failure the one error shape, and keeps technical detail for the log. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<LoggedResponse>();
    const { code, message, details } = asRefusal(error);
    const status = ERROR_STATUS[code];
    if (status >= 500) response.locals.fault = error;
    if (response.headersSent) return void response.destroy();
    // Closing on a sender who is still uploading resets the connection, and the answer is lost.
    if (!response.req.complete) response.shouldKeepAlive = true;
    response.removeHeader('Content-Disposition');
    response
      .status(status)
      .type('json')
      .json({ code, error: message, details } satisfies ErrorBody);
  }
}
