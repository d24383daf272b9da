import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DroppedMessageRow, RobotRow } from '@api/order-core/entities';
import { UsersModule } from '@api/users/users.module';
import { Dispatcher } from './dispatcher';
import { RobotsController } from './robots.controller';
import { RobotsService } from './robots.service';
import { Sender } from './sender';

@Module({
  imports: [UsersModule, TypeOrmModule.forFeature([RobotRow, DroppedMessageRow])],
  controllers: [RobotsController],
  providers: [Dispatcher, RobotsService, Sender],
})
export class RobotsModule {}
