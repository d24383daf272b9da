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

/** Every registered route with what it declares. */
@Injectable()
export class RouteList {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly reflector: Reflector,
  ) {}

  all(): Route[] {
    return this.discovery.getControllers().flatMap(({ instance }) => {
      const controller = instance as Record<string, () => unknown>;
      return this.scanner
        .getAllMethodNames(Object.getPrototypeOf(controller) as object)
        .flatMap((name) => this.routeOf(controller, name) ?? []);
    });
  }

  private routeOf(controller: Record<string, () => unknown>, name: string): Route | undefined {
    const { reflector } = this;
    const handler = controller[name];
    const method = handler && reflector.get<RequestMethod | undefined>(METHOD_METADATA, handler);
    if (!handler || method === undefined) return undefined;
    const targets = [controller.constructor, handler];
    const parts = targets.map((target) => reflector.get<string>(PATH_METADATA, target));
    return {
      method: RequestMethod[method],
      path: `/${parts.join('/')}`.replace(/\/+$/, ''),

      access: reflector.getAllAndOverride(AccessRule, targets.reverse()),
      query: reflector.get(QuerySchema, handler),
      body: reflector.get(DeclaredBody, handler),
      answer: reflector.get(AnswerSchema, handler),
    };
  }
}
