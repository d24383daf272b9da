import { Injectable } from '@nestjs/common';
import { JwtService } from '@nestjs/jwt';
import { Clock, MINUTE, later } from '@api/platform/clock';
import { SigningKeys } from '@api/platform/signing-keys';
import type { SignInRow } from '@api/users/entities';

const ACCESS_LIFETIME = 15 * MINUTE;

type Use = 'access' | 'refresh';

export interface Claims {
  sid: string;
  use: Use;
  exp: number;
}

const seconds = (instant: Date) => Math.floor(instant.getTime() / 1000);

/** A token only names a sign-in. What its holder may do is looked up on every request. */
@Injectable()
export class Tokens {
  private readonly jwt: JwtService;

  constructor(
    keys: SigningKeys,
    private readonly clock: Clock,
  ) {
    this.jwt = new JwtService({ secret: keys.tokens });
  }

  access(signInId: string): string {
    return this.sign(signInId, 'access', later(this.clock.now(), ACCESS_LIFETIME));
  }

  refresh(signIn: SignInRow): string {
    return this.sign(signIn.id, 'refresh', signIn.expires_at);
  }

  /** Expiry is judged here, by our clock, and not by the library. */
  signInNamedBy(claims: Claims, use: Use): string | undefined {
    return claims.use === use && claims.exp > seconds(this.clock.now()) ? claims.sid : undefined;
  }

  signInToRefresh(token: string): string | undefined {
    try {
      const options = { algorithms: ['HS256' as const], ignoreExpiration: true };
      return this.signInNamedBy(this.jwt.verify<Claims>(token, options), 'refresh');
    } catch {
      return undefined;
    }
  }

  private sign(sid: string, use: Use, expiry: Date): string {
    return this.jwt.sign({ sid, use, iat: seconds(this.clock.now()), exp: seconds(expiry) });
  }
}
