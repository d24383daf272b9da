import { Injectable, createParamDecorator } from '@nestjs/common';
import type { CallHandler, ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { json } from 'express';
import type { Request, Response } from 'express';
import { lastValueFrom, of } from 'rxjs';
import type { Observable } from 'rxjs';
import { LIMITS } from '@contract';
import { errorProperty } from '@api/platform/error-property';
import type { BodyReader } from '@api/platform/http/body-reader';
import { DeclaredBody, parseInput } from '@api/platform/http/route-schemas';
import { Refusal } from '@api/platform/refusal';
import { FileStore } from './file-store';
import { FormReader } from './form-reader';
import type { Uploads } from './upload';

export type RequestWithUploads = Request & { uploads?: Uploads };

export const UploadedForm = createParamDecorator(
  (_: unknown, context: ExecutionContext): Uploads =>
    context.switchToHttp().getRequest<RequestWithUploads>().uploads ?? {},
);

const tooLarge = (limit: number) =>
  new Refusal('too_large', `请求内容不能超过 ${limit / 1024 / 1024} MB`);

/** A route that takes `doors` allows a longer body, but only if the body really has `doors`. */
async function readJson(request: Request, response: Response, usual: number, takesDoors: boolean) {
  const limit = takesDoors ? LIMITS.doorBytes : usual;
  let size = 0;
  const parse = json({
    limit,
    type: () => true,
    verify: (_in, _out, bytes) => (size = bytes.length),
  });
  const failure = await new Promise((resolve) => parse(request, response, resolve));
  if (errorProperty(failure, 'status') === 413) throw tooLarge(limit);
  if (failure) throw new Refusal('invalid_input', '请求内容不是有效的 JSON');
  if (size > usual && !('doors' in request.body)) throw tooLarge(usual);
}

/**
 * Reads and checks the body. It is an interceptor, not middleware, so that it runs after the
 * guard: someone without the right to a route is told so first, and writes nothing to disk.
 */
@Injectable()
export class BodyInterceptor implements BodyReader {
  constructor(
    private readonly reflector: Reflector,
    private readonly store: FileStore,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const rule = this.reflector.get(DeclaredBody, context.getHandler());
    const request = context.switchToHttp().getRequest<RequestWithUploads>();
    const response = context.switchToHttp().getResponse<Response>();
    const form = new FormReader(this.store.incomingFolder, rule.files ?? {}, rule.several);
    const takesDoors = !rule.jsonBytes && 'doors' in rule.schema.shape;
    try {
      if (request.is('multipart')) request.uploads = await form.read(request, response, takesDoors);
      else await readJson(request, response, rule.jsonBytes ?? LIMITS.jsonBytes, takesDoors);
      const body = (request.body ?? {}) as object;
      request.body = rule.parse ? await rule.parse(body) : parseInput(rule.schema, body);
      return of(await lastValueFrom(next.handle()));
    } finally {
      await form.cleanUp();
    }
  }
}
