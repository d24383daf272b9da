import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountLog } from './account-log';
import { AdminWriter } from './admin-writer';
import { ColleaguesController } from './colleagues.controller';
import { UserRow } from './entities';
import { SignIns } from './sign-ins';
import { SignInSlipsController } from './sign-in-slips.controller';
import { SignInSlipsService } from './sign-in-slips.service';
import { UserAdminController } from './user-admin.controller';
import { UserResourceController } from './user-resource.controller';
import { UsersService } from './users.service';

@Module({
  imports: [TypeOrmModule.forFeature([UserRow])],
  controllers: [
    UserAdminController,
    ColleaguesController,
    UserResourceController,
    SignInSlipsController,
  ],
  providers: [UsersService, SignInSlipsService, SignIns, AccountLog, AdminWriter],
  exports: [UsersService, SignIns, AccountLog, AdminWriter],
})
export class UsersModule {}
