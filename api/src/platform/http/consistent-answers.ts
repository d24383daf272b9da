import { Injectable } from '@nestjs/common';
import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { from, lastValueFrom } from 'rxjs';
import type { Observable } from 'rxjs';
import { Database } from '../database/database';

/** For a route that waits for a disk or its caller. It holds no connection meanwhile. */
export const HoldsNoConnection = Reflector.createDecorator<void, true>({ transform: () => true });

/** Makes every answer to a GET one state of the data, however many statements it takes. */
@Injectable()
export class ConsistentAnswers implements NestInterceptor {
  constructor(
    private readonly database: Database,
    private readonly reflector: Reflector,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { method } = context.switchToHttp().getRequest<Request>();
    if (method !== 'GET' || this.reflector.get(HoldsNoConnection, context.getHandler())) {
      return next.handle();
    }
    return from(this.database.consistently(() => lastValueFrom<unknown>(next.handle())));
  }
}
