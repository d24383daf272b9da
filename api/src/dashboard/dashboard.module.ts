import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { UserRow } from '@api/users/entities';
import { OrderCountsController } from './dashboard.controller';
import { OrderCountsService } from './dashboard.service';

@Module({
  imports: [TypeOrmModule.forFeature([UserRow])],
  controllers: [OrderCountsController],
  providers: [OrderCountsService],
})
export class DashboardModule {}
