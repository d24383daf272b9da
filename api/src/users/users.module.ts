import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountEventsService } from '@api/account-events/account-events.service';
import { AccountLog } from './account-log';
import { AccountLogController } from '@api/account-events/account-events.controller';
import { ColleaguesController } from './colleagues.controller';
import { DirectoryWriter } from './admin-writer';
import { AccountEventRow, RoleRow, UserRow } from './entities';
import { RoleResourceController } from '@api/roles/roles.controller';
import { RolesService } from '@api/roles/roles.service';
import { SignIns } from './sign-ins';
import { UserAdminController } from './user-admin.controller';
import { UserResourceController } from './user-resource.controller';
import { UsersService } from './users.service';

@Module({
  imports: [TypeOrmModule.forFeature([UserRow, RoleRow, AccountEventRow])],
  controllers: [
    UserAdminController,
    ColleaguesController,
    UserResourceController,
    RoleResourceController,
    AccountLogController,
  ],
  providers: [
    AccountEventsService,
    UsersService,
    RolesService,
    SignIns,
    AccountLog,
    DirectoryWriter,
  ],
  exports: [UsersService, RolesService, SignIns, AccountLog, DirectoryWriter],
})
export class UsersModule {}
