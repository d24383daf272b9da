import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { UsersModule } from '../users/users.module';
import { AccessGuard } from './access.guard';
import { AccountController } from './account.controller';
import { AccountService } from './account.service';
import { JwtStrategy } from './jwt.strategy';
import { LoginLimit } from './login-limit';
import { Tokens } from './tokens';

@Module({
  imports: [UsersModule],
  controllers: [AccountController],
  providers: [
    AccountService,
    LoginLimit,
    Tokens,
    JwtStrategy,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
})
export class AuthModule {}
