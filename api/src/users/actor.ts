import { createParamDecorator } from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import type { Authority } from '../../contract';

/** The signed-in person behind a request, with the powers that they hold at this moment. */
export interface Actor extends Authority {
  signInId: string;
  mustChangePassword: boolean;
}

export const CurrentActor = createParamDecorator(
  (_: unknown, context: ExecutionContext) =>
    context.switchToHttp().getRequest<{ user: Actor }>().user,
);
