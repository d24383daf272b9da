import { Module } from '@nestjs/common';
import { UsersModule } from '@api/users/users.module';
import { CompanyController } from './company.controller';
import { CompanyService } from './company.service';
import { Listener } from './listener';

@Module({
  imports: [UsersModule],
  controllers: [CompanyController],
  providers: [CompanyService, Listener],
  exports: [CompanyService, Listener],
})
export class CompanyModule {}
