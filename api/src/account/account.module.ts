import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { CompanyModule } from '@api/company/company.module';
import { UsersModule } from '@api/users/users.module';
import { AccessGuard } from './access.guard';
import { AccountController } from './account.controller';
import { AccountService } from './account.service';
import { LoginFailureRow } from './entities';
import { JwtStrategy } from './jwt.strategy';
import { LoginLimit } from './login-limit';
import { Tokens } from './tokens';

@Module({
  imports: [TypeOrmModule.forFeature([LoginFailureRow]), CompanyModule, UsersModule],
  controllers: [AccountController],
  providers: [
    AccountService,
    LoginLimit,
    Tokens,
    JwtStrategy,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
})
export class AccountModule {}
