import { Injectable } from '@nestjs/common';
import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';

/** Reads and checks a request's body. `FilesModule` provides it, since a body may hold files. */
export abstract class BodyReader {
  abstract intercept: NestInterceptor['intercept'];
}

/** Only routes that take a body use this, since a global interceptor would slow every poll. */
@Injectable()
export class ReadsBody implements NestInterceptor {
  constructor(private readonly reader: BodyReader) {}

  intercept(context: ExecutionContext, next: CallHandler) {
    return this.reader.intercept(context, next);
  }
}
