import { createParamDecorator } from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import type { Authority } from '@contract';

/** Who asked for a change, and from which network address. */
export interface Origin {
  id?: number;
  address?: string;
  /** Present when the request has an Idempotency-Key. */
  retry?: { id: string; fingerprint: string };
}

/** Whoever runs a command on the server. */
export const OPERATOR: Origin = {};

/** The signed-in person behind a request, with the powers that they hold at this moment. */
export interface Actor extends Authority {
  signInId: string;
  mustChangePassword: boolean;
  address?: string;
}

export const CurrentActor = createParamDecorator(
  (_: unknown, context: ExecutionContext) =>
    context.switchToHttp().getRequest<{ user: Actor }>().user,
);
