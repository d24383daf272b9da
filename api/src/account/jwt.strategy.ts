import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { SigningKeys } from '@api/platform/signing-keys';
import type { Actor } from '@api/users/actor';
import { SignIns } from '@api/users/sign-ins';
import { Tokens } from './tokens';
import type { Claims } from './tokens';

@Injectable()
export class JwtStrategy extends PassportStrategy(Strategy) {
  constructor(
    keys: SigningKeys,
    private readonly tokens: Tokens,
    private readonly signIns: SignIns,
  ) {
    super({
      jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
      // The library passes a KeyObject on; only its types say otherwise.
      secretOrKey: keys.tokens as unknown as Buffer,
      algorithms: ['HS256'],
      ignoreExpiration: true,
    });
  }

  async validate(claims: Claims): Promise<Actor | undefined> {
    const signInId = this.tokens.signInNamedBy(claims, 'access');
    return signInId ? this.signIns.actorOf(signInId) : undefined;
  }
}
