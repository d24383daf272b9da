import { Module } from '@nestjs/common';
import { RoleResourceController } from './role-resource.controller';
import { RolesService } from './roles.service';
import { SignIns } from './sign-ins';
import { UserAdminController } from './user-admin.controller';
import { UserResourceController } from './user-resource.controller';
import { UsersService } from './users.service';

@Module({
  controllers: [UserAdminController, UserResourceController, RoleResourceController],
  providers: [UsersService, RolesService, SignIns],
  exports: [UsersService, RolesService, SignIns],
})
export class UsersModule {}
