import { Injectable, RequestMethod } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import type { z } from 'zod';
import { AccessRule } from './access';
import type { Access } from './access';
import { AnswerSchema, DeclaredBody, QuerySchema } from './route-schemas';
import type { Answer, BodyRule } from './route-schemas';

export interface Route {
  method: string;
  /** As Express writes it: `/api/orders/:id/review`. */
  path: string;
  access?: Access;
  query?: z.ZodObject;
  body?: BodyRule;
  answer?: Answer;
}

type Method = (...args: unknown[]) => unknown;

/** The controller's method that answers a route. */
export interface RouteHandler {
  controller: Record<string, Method>;
  name: string;
  handler: Method;
}

/** Every registered route with what it declares. */
@Injectable()
export class RouteList {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly reflector: Reflector,
  ) {}

  all(): Route[] {
    return this.handlers().map((handler) => this.routeOf(handler));
  }

  handlers(): RouteHandler[] {
    return this.discovery.getControllers().flatMap(({ instance }) => {
      const controller = instance as RouteHandler['controller'];
      return this.scanner
        .getAllMethodNames(Object.getPrototypeOf(controller) as object)
        .flatMap((name) => {
          const handler = controller[name];
          const isRoute = handler && this.reflector.get(METHOD_METADATA, handler) !== undefined;
          return isRoute ? { controller, name, handler } : [];
        });
    });
  }

  private routeOf({ controller, handler }: RouteHandler): Route {
    const { reflector } = this;
    const targets = [controller.constructor, handler];
    const parts = targets.map((target) => reflector.get<string>(PATH_METADATA, target));
    return {
      method: RequestMethod[reflector.get<RequestMethod>(METHOD_METADATA, handler)],
      path: `/${parts.join('/')}`.replace(/\/+$/, ''),
      access: reflector.getAllAndOverride(AccessRule, targets.reverse()),
      query: reflector.get(QuerySchema, handler),
      body: reflector.get(DeclaredBody, handler),
      answer: reflector.get(AnswerSchema, handler),
    };
  }
}
