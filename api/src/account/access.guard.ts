import { Injectable } from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import { can, rolesWith } from '@contract';
import { AccessRule } from '@api/platform/http/access';
import type { Access } from '@api/platform/http/access';
import { Refusal, forbidden, signedOut } from '@api/platform/refusal';
import type { Actor } from '@api/users/actor';

/** The one guard. It fails closed: a route that declares no access rule is refused. */
@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  constructor(private readonly reflector: Reflector) {
    super();
  }

  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.getAllAndOverride<Access | undefined>(AccessRule.KEY, [
      context.getHandler(),
      context.getClass(),
    ]);
    if (!access) throw forbidden();
    if (access.who === 'public') return true;

    await super.canActivate(context);
    const request = context
      .switchToHttp()
      .getRequest<{ user: Actor; method: string; ip?: string }>();
    const actor = request.user;
    if (request.method !== 'GET') actor.address = request.ip;
    if (actor.mustChangePassword && !access.beforePasswordChange) {
      throw new Refusal('password_change_required', '请先修改密码');
    }
    if (access.who === 'signed-in' || access.who.some((needed) => can(actor, needed))) return true;
    const roles = new Set(access.who.flatMap(rolesWith));
    throw forbidden(`您没有权限执行此操作，需要角色：${[...roles].join('、')}`);
  }

  // A database failure must not look like a bad token, or it would sign people out.
  override handleRequest<User>(failure: Error | null, actor: User | false): User {
    if (failure) throw failure;
    if (!actor) throw signedOut();
    return actor;
  }
}
