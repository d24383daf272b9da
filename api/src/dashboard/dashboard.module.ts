import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { UserRow } from '@api/users/entities';
import { DashboardController } from './dashboard.controller';
import { DashboardService } from './dashboard.service';

@Module({
  imports: [TypeOrmModule.forFeature([UserRow])],
  controllers: [DashboardController],
  providers: [DashboardService],
})
export class DashboardModule {}
