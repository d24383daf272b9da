import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { RoleRow } from '@api/users/entities';
import { UsersModule } from '@api/users/users.module';
import { RoleListController } from './role-list.controller';
import { RolesController } from './roles.controller';
import { RolesService } from './roles.service';

@Module({
  imports: [TypeOrmModule.forFeature([RoleRow]), UsersModule],
  controllers: [RoleListController, RolesController],
  providers: [RolesService],
})
export class RolesModule {}
