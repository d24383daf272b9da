import { RequestMethod } from '@nestjs/common';
import { METHOD_METADATA } from '@nestjs/common/constants';
import { Reflector } from '@nestjs/core';
import type { Database } from '../database/database';
import type { RouteHandler } from './route-list';

/** For a route that waits for a disk or its caller. It holds no connection meanwhile. */
export const HoldsNoConnection = Reflector.createDecorator<void, true>({ transform: () => true });

/**
 * Makes every answer to a GET one state of the data, however many statements it takes. Call it before
 * the application starts. An interceptor could do the same, but would add a fifth to the cost of a read.
 */
export function answerConsistently(database: Database, handlers: RouteHandler[]): void {
  const reflector = new Reflector();
  for (const { controller, name, handler } of handlers) {
    const isGet = reflector.get(METHOD_METADATA, handler) === RequestMethod.GET;
    if (!isGet || reflector.get(HoldsNoConnection, handler)) continue;
    const wrapped = (...args: unknown[]) =>
      database.consistently(() => Promise.resolve(handler.apply(controller, args)));
    // A function inherits its prototype's metadata, which is where the route's decorators are kept.
    controller[name] = Object.setPrototypeOf(wrapped, handler) as typeof wrapped;
  }
}
