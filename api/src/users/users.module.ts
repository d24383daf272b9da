import { Module } from '@nestjs/common';
import { AccountLog } from './account-log';
import { AccountLogController } from './account-log.controller';
import { RoleResourceController } from './role-resource.controller';
import { RolesService } from './roles.service';
import { SignIns } from './sign-ins';
import { UserAdminController } from './user-admin.controller';
import { UserResourceController } from './user-resource.controller';
import { UsersService } from './users.service';

@Module({
  controllers: [
    UserAdminController,
    UserResourceController,
    RoleResourceController,
    AccountLogController,
  ],
  providers: [UsersService, RolesService, SignIns, AccountLog],
  exports: [UsersService, RolesService, SignIns, AccountLog],
})
export class UsersModule {}
